// Runs one command from its bundle, then keeps the bytecode of every function that it called.
import { writeFileSync } from 'node:fs';
import { bytecodeOf, compileBundle, runBundle } from '../bin/bundles.js';

const args = process.argv.slice(2);
const script = compileBundle(args[0]);
await runBundle(script, args);
writeFileSync(bytecodeOf(args[0]), script.createCachedData());
