import { Command, InvalidArgumentError } from 'commander';
import { withKitOptions } from '../build/kit-options.ts';

export const previewCommand = (): Command =>
  withKitOptions(
    new Command('preview')
      .description('show the kit in a browser, and follow each save')
      .argument('<file>', 'a scenario file')
      .option(
        '--port <number>',
        'the port to serve on; 0 takes any free one (default: the first free from 4620)',
        port,
      ),
  ).action(async (path, options) => {
    await (await import('./run.ts')).run(path, options);
  });

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}
