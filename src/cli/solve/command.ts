import { Command } from 'commander';
import { budgetOption, jsonOption, planOption } from '../options.ts';

export const solveCommand = (): Command =>
  new Command('solve')
    .description('play a scenario every possible way, and report its endings and its balance')
    .argument('<file>', 'a scenario file')
    .addOption(planOption())
    .addOption(jsonOption())
    .addOption(budgetOption())
    .action(async (path, options) => {
      process.exitCode = (await import('./run.ts')).run(path, options);
    });
