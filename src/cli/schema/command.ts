import { Command } from 'commander';
import { sayJson } from '../terminal.ts';

export const schemaCommand = (): Command =>
  new Command('schema').description('print the JSON Schema of a scenario, for editors').action(async () => {
    sayJson((await import('./json.ts')).scenarioJsonSchema());
  });
