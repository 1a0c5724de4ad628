import { Command, Option } from 'commander';
import { budgetOption, planOption } from '../options.ts';

export const playCommand = (): Command =>
  new Command('play')
    .description('playtest a scenario in the terminal, or from piped commands')
    .argument('<file>', 'a scenario file')
    .addOption(planOption())
    .addOption(
      new Option(
        '--replay <what>',
        'begin by replaying a finding (dead-end, claim-false:ID, ending:ID), a route in JSON, or a .json file',
      ),
    )
    .addOption(budgetOption())
    .action(async (path, options) => {
      process.exitCode = await (await import('./run.ts')).run(path, options);
    });
