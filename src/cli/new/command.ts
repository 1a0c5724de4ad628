import { Command } from 'commander';

export const newCommand = (): Command => new Command('new');
