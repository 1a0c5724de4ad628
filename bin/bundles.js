// Runs what scripts/bundle.js makes: one script for a command, with the packages that it needs.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const { Script } = require('node:vm');

const BUNDLES = join(__dirname, '../dist/bundles/');

const bundleOf = (command) => `${BUNDLES}${command}.js`;

/** V8's bytecode suits only the Node that made it. Any other compiles the script afresh. */
const bytecodeOf = (command) => `${BUNDLES}${command}-${process.version}-${process.platform}-${process.arch}.bin`;

function compileBundle(command) {
  const [filename, bytecode] = [bundleOf(command), bytecodeOf(command)];
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  return new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
}

/** A script has no `require`, `import` or address of its own, so it is given them. */
function runBundle(script, args) {
  return script.runInThisContext()({
    args,
    require,
    importPackage: (name) => import(name),
    packageUrl: (name) => pathToFileURL(require.resolve(name)).href,
    bundlesUrl: pathToFileURL(BUNDLES),
  });
}

module.exports = { BUNDLES, bundleOf, bytecodeOf, compileBundle, runBundle };
