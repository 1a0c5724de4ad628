// Makes the command line start quickly: joins a command's code and packages into one script, and keeps V8's bytecode
// for it. Run it after the compiler, as `npm run build` does. The library does not use the bundles.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { BUNDLES, bundleOf } from '../bin/bundles.js';
import { shipped } from '../dist/files/package.js';
import { licences } from './licences.js';
import { addresses, only, standIns } from './plugins.js';

/** Those that are run at every save. */
const COMMANDS = ['check', 'solve', 'build'];

/** Gives the paths of the files that went into it. */
async function bundle(command) {
  const { metafile } = await build({
    stdin: { contents: "import { main } from './dist/cli/main.js'; await main(args);", resolveDir: shipped('') },
    outfile: bundleOf(command),
    bundle: true,
    platform: 'node',
    format: 'esm',
    // Names are kept, for the sake of stack traces.
    minifyWhitespace: true,
    lineLimit: 200,
    banner: { js: "'use strict'; (async ({ args, require, importPackage, packageUrl, bundlesUrl }) => {" },
    footer: { js: '})' },
    plugins: [only(command), standIns, addresses],
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

/** Bytecode is made by running the command, on a sample and in an empty folder. */
function keepBytecode(command) {
  const cwd = mkdtempSync(join(tmpdir(), 'kitwright-'));
  try {
    const args = [shipped('scripts/bytecode.js'), command, shipped('scenarios/town.yaml')];
    execFileSync(process.execPath, args, { cwd, stdio: 'pipe' });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

function announce(commands) {
  writeFileSync(shipped('dist/cli/bundled.cjs'), `module.exports = ${JSON.stringify(commands)};\n`);
}

announce([]);
rmSync(BUNDLES, { recursive: true, force: true });
const inputs = await Promise.all(COMMANDS.map(bundle));
writeFileSync(join(BUNDLES, 'LICENSES.txt'), licences(inputs.flat()));
for (const command of COMMANDS) keepBytecode(command);
announce(COMMANDS);
