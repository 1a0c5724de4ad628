import { Command, Option } from 'commander';
import { withKitOptions } from '../build/kit-options.ts';
import { jsonOption } from '../options.ts';

export const diffCommand = (): Command =>
  withKitOptions(
    new Command('diff')
      .description('say what a revision changes: words, rules, consequences and pages')
      .argument('<old>', 'a scenario, a git revision of one (HEAD~1:town.yaml), a kit’s folder or a PDF')
      .argument('<new>', 'the same')
      .option('--out <dir>', 'also write diff.pdf and index.html into this folder')
      .addOption(jsonOption())
      .addOption(new Option('--markdown', 'print Markdown, for a pull request').conflicts('json')),
  ).action(async (before, after, options) => {
    process.exitCode = await (await import('./run.ts')).run(before, after, options);
  });
