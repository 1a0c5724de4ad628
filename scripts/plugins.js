// What esbuild must do to turn modules into a script. bin/bundles.js gives that script the functions named here.
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, join, relative } from 'node:path';
import { BUNDLES } from '../bin/bundles.js';
import { shipped } from '../dist/files/package.js';
import { packageOf } from './licences.js';

/** These come with WebAssembly, native code or workers, and are loaded from where they are installed. */
const LEFT_OUT = /^(harfbuzzjs|pdf-to-png-converter|pdfjs-dist|piscina)(\/|$)/;

/** Leaves out the code that the other commands load when they run. */
export const only = (command) => ({
  name: 'only',
  setup({ onResolve }) {
    onResolve({ filter: /^\./ }, ({ kind, importer, resolveDir }) => {
      const other = basename(importer) === 'command.js' && basename(resolveDir) !== command;
      return other && kind === 'dynamic-import' ? { external: true } : undefined;
    });
  },
});

/** A script cannot import, so each module outside it gets a stand-in. */
export const standIns = {
  name: 'stand-ins',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[^.]/ }, ({ path, kind }) => {
      if (isBuiltin(path)) return kind === 'require-call' ? { external: true } : { path, namespace: 'node' };
      return LEFT_OUT.test(path) ? { path, namespace: 'installed' } : undefined;
    });
    onLoad({ filter: /./, namespace: 'node' }, ({ path }) => ({ contents: `module.exports = require('${path}');` }));
    onLoad({ filter: /./, namespace: 'installed' }, async ({ path }) => {
      const names = Object.keys(await import(path)).filter((name) => /^\w+$/.test(name) && name !== 'default');
      return { contents: `export const { ${names} } = await importPackage('${path}');` };
    });
  },
};

/** Each module keeps the address that it has outside the bundle, and so still finds the files beside it. */
export const addresses = {
  name: 'addresses',
  setup({ onResolve, onLoad }) {
    // unicode-properties, which pdfkit needs, has a build that holds its data and needs no address.
    onResolve({ filter: /^#binary-trie$/ }, ({ resolveDir }) => ({ path: join(resolveDir, 'binaryTrie.browser.js') }));
    onLoad({ filter: /\.m?js$/, namespace: 'file' }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', () => addressOf(path)),
    }));
  },
};

function addressOf(path) {
  const name = packageOf(relative(shipped(''), path))?.name;
  if (!name) return `new URL("${relative(BUNDLES, path).replaceAll('\\', '/')}", bundlesUrl).href`;
  // The files of any other version than the bundled one might not fit.
  const { dependencies } = JSON.parse(readFileSync(shipped('package.json'), 'utf8'));
  if (!/^\d/.test(dependencies[name])) throw new Error(`${name} reads its own files: pin it, or leave it out`);
  return `packageUrl("${name}")`;
}
