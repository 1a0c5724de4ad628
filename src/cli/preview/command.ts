import { Command } from 'commander';

export const previewCommand = (): Command => new Command('preview');
