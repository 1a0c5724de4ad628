import { Command } from 'commander';

export const ejectCommand = (): Command =>
  new Command('eject')
    .description('copy templates or partials to make your own; with no name, list them')
    .argument('[name...]', 'a template such as `cards`, or a partial such as `cover`')
    .option('--out <dir>', 'the folder of your templates', 'templates')
    .action(async (names, options) => {
      (await import('./run.ts')).run(names, options);
    });
