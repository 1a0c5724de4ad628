import { Command } from 'commander';
import { budgetOption, jsonOption, strictOption } from '../options.ts';

export const checkCommand = (): Command =>
  new Command('check')
    .description('report the mistakes and flaws of each scenario, in every plan')
    .argument('<file...>', 'scenario files, or folders of them')
    .addOption(strictOption())
    .addOption(jsonOption())
    .addOption(budgetOption())
    .action(async (paths, options) => {
      process.exitCode = (await import('./run.ts')).run(paths, options);
    });
