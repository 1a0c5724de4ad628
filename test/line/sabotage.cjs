// Loaded before the command line, to give it a bug in one scenario and a thread that dies in another.
const fs = require('node:fs');

const { openSync } = fs;
fs.openSync = (path, ...rest) => {
  if (String(path).endsWith('throws.yaml')) throw new TypeError('a planted fault');
  if (String(path).endsWith('dies.yaml')) process.exit(9);
  return openSync(path, ...rest);
};
require('node:module').syncBuiltinESMExports();
