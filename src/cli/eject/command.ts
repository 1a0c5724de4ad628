import { Command } from 'commander';

export const ejectCommand = (): Command => new Command('eject');
