import { LineBreaker } from 'linebreak';
import { tagsOf } from '../../theme/language.ts';

/** A place where a line may end. */
export interface Chance {
  readonly position: number;
  readonly penalty: number;
}

/** What a break costs, beside the 1 that an empty line would. */
export const PENALTY = { compound: 0.01, hyphen: 0.025, overlong: 0.6, bound: 3, letter: 4 };

/** Places that Unicode would break at and a typesetter would not. Each matches at the break itself. */
const BOUND = [
  // P1–P6, 10–15
  /(?<=\d[-–→↔])[\p{L}\d]/u,
  // p. 7, § 3
  /(?<=(?:(?<![\p{L}\d’])(?:\p{L}|pp|[Nn][or]|стр)\.|[§№#]) )\d/u,
  // Spaced marks, as in French, and a dash, which belongs to the words before it
  /[%‰·–—]|(?<= )[-»›…](?![\p{L}\d])|(?<=(?:^|\s)[«‹] )/u,
  // An icon or a bullet, and what it marks
  /(?<=• )/u,
  // e-mail; and “pre- and post-war”, where readers of the PDF would take the hyphen for a broken word
  /(?<=(?<!\p{L})\p{L}-|- )/u,
];
const bound = new RegExp(BOUND.map(({ source }) => source).join('|'), 'uy');

/** Where a word of one letter is not left at the end of a line. */
const CLINGING_LANGUAGES = ['be', 'cs', 'pl', 'ru', 'sk', 'uk'];
const clinging = /(?<=(?:^|[\s(„«])\p{L} )/uy;

/** Scripts with no spaces between words and no breaks inside them. The bound keeps segmenting linear. */
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{2,500}/gu;

/** Every chance to break a paragraph's text, in order. The last is its end. */
export function chancesIn(text: string, language: string): Chance[] {
  const rules = CLINGING_LANGUAGES.includes(tagsOf(language).at(-1) ?? '') ? [bound, clinging] : [bound];
  const chances: Chance[] = [];
  const breaker = new LineBreaker(text);
  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
    const { position } = next;
    const binds = (rule: RegExp): boolean => {
      rule.lastIndex = position;
      return rule.test(text);
    };
    const inCompound = '-/'.includes(text.charAt(position - 1));
    chances.push({ position, penalty: rules.some(binds) ? PENALTY.bound : inCompound ? PENALTY.compound : 0 });
  }
  for (const { 0: run, index: start } of text.matchAll(UNSPACED)) {
    for (const { index } of new Intl.Segmenter('th', { granularity: 'word' }).segment(run))
      if (index > 0) chances.push({ position: start + index, penalty: 0 });
  }
  return chances.sort((a, b) => a.position - b.position);
}
