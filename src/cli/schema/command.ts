import { Argument, Command } from 'commander';
import { sayJson } from '../terminal.ts';

export const schemaCommand = (): Command =>
  new Command('schema')
    .description('print the JSON Schema of a scenario or a house file, for editors')
    .addArgument(new Argument('[kind]', 'the kind of file').choices(['scenario', 'house']).default('scenario'))
    .action(async (kind) => {
      const { houseJsonSchema, scenarioJsonSchema } = await import('./json.ts');
      sayJson(kind === 'house' ? houseJsonSchema() : scenarioJsonSchema());
    });
