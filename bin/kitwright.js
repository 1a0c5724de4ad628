#!/usr/bin/env node
import { main } from '../dist/cli/entry.js';

await main(process.argv.slice(2));
