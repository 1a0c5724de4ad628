import { en } from './labels/en.ts';
import { euphonic } from './labels/es.ts';
import type { Label, LabelKey, Labels } from './labels/label.ts';
import { translations } from './labels/languages.ts';
import { normalTag, pluralsOf, tagsOf } from './language.ts';
import { type Part, type Phrase, phrase, plain } from './phrase.ts';

export type { Label, LabelKey };

/** A house's own labels, by language tag and then by key. */
export type LabelOverrides = Readonly<Record<string, Readonly<Record<string, Label>>>>;

export type Gaps = Readonly<Record<string, Part>>;

/** Every printed word that is not the author's. */
export interface Words {
  /** Whether there are labels for the language that was asked for. Without any, all are English. */
  readonly translated: boolean;
  has(key: string): key is LabelKey;
  phrase(key: LabelKey, gaps?: Gaps): Phrase;
  text(key: LabelKey, gaps?: Gaps): string;
  /** "a, b and c". */
  list(parts: readonly Part[], last?: 'and' | 'or'): Phrase;
  /** The form of an author's unit that goes with a number. */
  unit(forms: readonly [one: string, many: string], count: number): string;
}

/** The shipped English words, for what is not part of a kit. */
export function createWords(): Words {
  return wordsFor('en');
}

/** Each label is the first found among a language's overrides, its shipped labels, English overrides and English. */
export function wordsFor(language: string, overrides: LabelOverrides = {}): Words {
  const own = setsFor(language, overrides);
  const [plurals, englishPlurals] = [pluralsOf(language), pluralsOf('en')];
  const labels: Labels = Object.assign({}, ...own.toReversed());
  const english: Required<Labels> = Object.assign({}, ...setsFor('en', overrides).toReversed());
  const patternOf = (key: LabelKey, count: Part): string => {
    const label = labels[key] ?? english[key];
    if (typeof label === 'string') return label;
    return label[formOf(key in labels ? plurals : englishPlurals, count)] ?? label.other;
  };
  const words: Words = {
    translated: own.length > 0,
    has: (key): key is LabelKey => Object.hasOwn(en, key),
    phrase: (key, gaps = {}) => filled(patternOf(key, gaps.count), gaps),
    text: (key, gaps) => plain(words.phrase(key, gaps)),
    list(parts, last = 'and') {
      if (parts.length < 2) return phrase(...parts);
      const rest = parts
        .slice(0, -1)
        .flatMap((part, index) => (index > 0 ? [words.phrase('list.comma'), part] : [part]));
      const pattern = patternOf(`list.${last}`, undefined);
      const gaps = { rest: phrase(...rest), last: parts.at(-1) };
      return filled(/^es\b/.test(normalTag(language)) ? euphonic(pattern, plain(phrase(gaps.last))) : pattern, gaps);
    },
    unit: ([one, many], count) => (count === 1 || plurals.select(count) === 'one' ? one : many),
  };
  return words;
}

function filled(pattern: string, gaps: Gaps): Phrase {
  return phrase(...pattern.split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? gaps[piece] : piece || undefined)));
}

/** Best first: `de-CH` draws on `de-ch` and then on `de`. */
function setsFor(language: string, overrides: LabelOverrides): Labels[] {
  const own = new Map(Object.entries(overrides).map(([tag, labels]) => [normalTag(tag), labels as Labels]));
  const tags = tagsOf(language);
  return [own, translations].flatMap((sets) => tags.flatMap((tag) => sets.get(tag) ?? []));
}

/** A range such as "3–5" takes the form of its upper end, and one with no end, such as "1+", the general form. */
function formOf(plurals: Intl.PluralRules, count: Part): Intl.LDMLPluralRule {
  return plurals.select(Number(plain(phrase(count)).match(/\d+(?:\.\d+)?$/)?.[0]));
}
