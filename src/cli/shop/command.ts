import { Command } from 'commander';

export const shopCommand = (): Command => new Command('shop');
