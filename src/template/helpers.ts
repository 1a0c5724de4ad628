import Handlebars from 'handlebars';
import { code, didYouMean } from '../diagnostics/wording.ts';
import { en } from '../theme/labels/en.ts';
import { type Part, type Phrase, phrase } from '../theme/phrase.ts';
import type { Label, LabelKey, Words } from '../theme/words.ts';
import { TemplateError } from './document.ts';
import { described, Sealed } from './guard.ts';
import { emphasised, proseBlocks } from './markdown.ts';

/** How each helper is written. All but `any` take exactly one value. */
export const HELPERS = {
  t: '{{t "label" gap=value}}',
  say: '{{say phrase}}',
  prose: '{{prose text}}',
  emphasis: '{{emphasis text}}',
  draw: '{{draw drawing}}',
  any: '(any a b …)',
} as const;

/** What any other helper gave as a block would not be escaped. */
export const BLOCKS = ['if', 'unless', 'each', 'with'];

const { each } = Handlebars.helpers as Record<'each', Handlebars.HelperDelegate>;

export function helpersWith(words: Words): Record<keyof typeof HELPERS | 'each', Handlebars.HelperDelegate> {
  return {
    t: (key, { hash }) => sealedPhrase(label(words, textFor('t', key), hash)),
    say: (value) => sealedPhrase(phrase(partFor('say', value))),
    prose: (markdown) => new Sealed({ kind: 'prose', blocks: proseBlocks(textFor('prose', markdown)) }),
    emphasis: (markdown) => sealedPhrase(emphasised(textFor('emphasis', markdown))),
    draw: (value) =>
      value === undefined || Sealed.open(value)?.kind === 'drawing' ? value : misuse('draw', 'a drawing', value),
    any: (...values) => values.slice(0, -1).some((value) => !Handlebars.Utils.isEmpty(value)),
    each(this: unknown, list, options) {
      return list === undefined || Array.isArray(list)
        ? each.call(this, list, options)
        : misuse('#each', 'a list', list);
    },
  };
}

function sealedPhrase(spans: Phrase): Sealed | undefined {
  return spans.length > 0 ? new Sealed({ kind: 'phrase', phrase: spans }) : undefined;
}

function label(words: Words, key: string, given: Readonly<Record<string, unknown>>): Phrase {
  if (!words.has(key))
    throw new TemplateError(`there is no label ${code(key)}`, didYouMean(key, Object.keys(en)) ?? '');
  const missing = gapsOf(key).find((gap) => !Object.hasOwn(given, gap));
  if (missing)
    throw new TemplateError(
      `the label ${code(key)} has a gap ${code(missing)} to fill`,
      `add \`${missing}=\` and a value`,
    );
  return words.phrase(key, Object.fromEntries(Object.entries(given).map(([gap, value]) => [gap, partFor('t', value)])));
}

/** The English label decides, so that a template that works in one language works in all. */
function gapsOf(key: LabelKey): string[] {
  const label: Label = en[key];
  const patterns = typeof label === 'string' ? label : `{count}${Object.values(label).join('')}`;
  return patterns.match(/(?<=\{)\w+(?=\})/g) ?? [];
}

function misuse(helper: string, wanted: string, value: unknown): never {
  throw new TemplateError(`\`${helper}\` needs ${wanted}, not ${described(value)}`, howToUse(value));
}

export function howToUse(value: unknown): string {
  const kind = Sealed.open(value)?.kind;
  if (kind === 'phrase') return 'print a phrase with `{{say …}}`';
  if (kind === 'drawing') return 'place a drawing with `{{draw …}}`';
  if (kind === 'prose') return 'give `{{prose …}}` a mustache of its own';
  if (Array.isArray(value)) return 'go through a list with `{{#each …}}`';
  return typeof value === 'object'
    ? `name one of its fields: ${Object.keys(value ?? {}).join(', ')}`
    : 'print it with no helper, or name another field';
}

function textFor(helper: string, value: unknown): string {
  return typeof value === 'object' && value !== null ? misuse(helper, 'a text', value) : String(value ?? '');
}

function partFor(helper: string, value: unknown): Part {
  const inside = Sealed.open(value);
  if (inside?.kind === 'phrase') return inside.phrase;
  if (value === undefined || value === null || (Array.isArray(value) && value.length === 0)) return undefined;
  if (typeof value === 'object') misuse(helper, 'a text or a phrase', value);
  return typeof value === 'number' ? value : String(value);
}
