import { Command } from 'commander';

export const newCommand = (): Command =>
  new Command('new')
    .description('write a small, complete scenario to make your own')
    .argument('[file]', 'the file to create', 'game.yaml')
    .option('--loop', 'start from a time loop, not from a race against a clock')
    .action(async (path, options) => {
      (await import('./run.ts')).run(path, options);
    });
