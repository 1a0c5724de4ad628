#!/usr/bin/env node
// This folder is CommonJS, so that a bundle starts without Node's loader of ES modules.
const bundled = require('../dist/cli/bundled.cjs');
const { compileBundle, runBundle } = require('./bundles.js');

const args = process.argv.slice(2);
if (bundled.includes(args[0])) runBundle(compileBundle(args[0]), args);
else import('../dist/cli/main.js').then(({ main }) => main(args));
