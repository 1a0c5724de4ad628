import { type Diagnostic, diagnostic } from '../diagnostics/diagnostic.ts';
import { code } from '../diagnostics/wording.ts';
import type { Loaded } from '../scenario/load.ts';
import type { Words } from '../theme/words.ts';

/** Says so where a kit's own words are English for want of any in the scenario's language. */
export function languageNotes({ scenario, source }: Loaded, words: Words): Diagnostic[] {
  if (words.translated) return [];
  const message = `there are no labels in ${code(scenario.language)}, so headings and rules are printed in English`;
  const hint = 'English, German, French and Spanish are built in; a house file can add a language under `labels`';
  return [diagnostic('no-labels', message, source.value(['language']), { hint })];
}
