import { Command, InvalidArgumentError } from 'commander';
import { didYouMean } from '../../diagnostics/wording.ts';
import { PROFILE_NAMES, type ProfileName } from '../../shop/profiles.ts';
import { withKitOptions } from '../build/kit-options.ts';
import { positiveInteger, strictOption } from '../options.ts';

/** These are about sheets from a home printer. */
const HOME_ONLY = ['--only', '--backs', '--flip', '--back-offset'];

export function shopCommand(): Command {
  const command = new Command('shop')
    .description('make the files that a print shop asks for, and check them against its rules')
    .argument('<file...>', 'scenario files, or folders of them')
    .requiredOption('--profile <names>', `the shops, separated by commas: ${PROFILE_NAMES.join(', ')}`, profileNames)
    .option('--out <dir>', 'the folder that kits are written into; these files go into its `shop`', 'out')
    .option('--trim <size>', 'a book’s page, such as 148x210mm (default: the house’s page, or 6x9in)')
    .option(
      '--spine <width>',
      'also make the cover in one piece, with the spine of the shop’s template: 0.12in, 3mm, 0',
    )
    .option(
      '--pages <count>',
      'fill a book up to this many pages (default: the fewest the shop binds)',
      positiveInteger,
    );
  for (const option of withKitOptions(new Command()).options)
    if (!HOME_ONLY.includes(option.long ?? '')) command.addOption(option);
  return command
    .addOption(strictOption())
    .option('--force', 'write files even if they break the profile')
    .action(async (paths, options) => {
      process.exitCode = await (await import('./run.ts')).run(paths, options);
    });
}

function profileNames(list: string, earlier: ProfileName[] = []): ProfileName[] {
  const named = list.split(',').map((word) => {
    const profile = PROFILE_NAMES.find((name) => name === word.trim().toLowerCase());
    if (!profile) throw new InvalidArgumentError(`There is no profile \`${word}\`: ${didYouMean(word, PROFILE_NAMES)}`);
    return profile;
  });
  return [...new Set([...earlier, ...named])];
}
