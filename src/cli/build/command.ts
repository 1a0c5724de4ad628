import { Command, InvalidArgumentError, Option } from 'commander';
import { positiveInteger, strictOption } from '../options.ts';
import { withKitOptions } from './kit-options.ts';

export const buildCommand = (): Command =>
  withKitOptions(
    new Command('build')
      .description('print the kit of each scenario')
      .argument('<file...>', 'scenario files, or folders of them')
      .option('--out <dir>', 'the folder that kits are written into', 'out'),
  )
    .addOption(strictOption())
    .option(
      '--jobs <count>',
      'how many scenarios to build at once (default: what the machine gains by)',
      positiveInteger,
    )
    .option('--catalogue', 'also list the kits in catalogue.csv and catalogue.json')
    .option('--shop-preview', 'also write a shop-preview.pdf, free of spoilers, into each kit')
    .option('--anthology <title>', 'also bind the booklets into anthology.pdf', title)
    .addOption(
      new Option('--check', 'write nothing, and exit 1 if a built kit no longer matches its scenario').conflicts([
        'catalogue',
        'shopPreview',
        'anthology',
      ]),
    )
    .action(async (paths, options) => {
      process.exitCode = await (await import('./run.ts')).run(paths, options);
    });

function title(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError('Give the title to print on it.');
  return text.trim();
}
