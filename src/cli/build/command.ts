import { Command } from 'commander';
import { strictOption } from '../options.ts';
import { withKitOptions } from './kit-options.ts';

export const buildCommand = (): Command =>
  withKitOptions(
    new Command('build')
      .description('print the kit of each scenario')
      .argument('<file...>', 'scenario files, or folders of them')
      .option('--out <dir>', 'the folder that kits are written into', 'out'),
  )
    .addOption(strictOption())
    .option('--check', 'write nothing, and exit 1 if a built kit no longer matches its scenario')
    .action(async (paths, options) => {
      process.exitCode = await (await import('./run.ts')).run(paths, options);
    });
