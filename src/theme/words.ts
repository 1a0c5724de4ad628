import { en } from './labels/en.ts';
import { type Part, type Phrase, phrase, plain } from './phrase.ts';

/** A pattern with `{name}` gaps, or one pattern for each plural form of `{count}`. */
export type Label = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string });

export type LabelKey = keyof typeof en;

export type Gaps = Readonly<Record<string, Part>>;

/** Every printed word that is not the author's. */
export interface Words {
  has(key: string): key is LabelKey;
  phrase(key: LabelKey, gaps?: Gaps): Phrase;
  text(key: LabelKey, gaps?: Gaps): string;
  /** "a, b and c". */
  list(parts: readonly Part[], last?: 'and' | 'or'): Phrase;
}

export function createWords(labels: Readonly<Record<LabelKey, Label>> = en, language = 'en'): Words {
  const plurals = new Intl.PluralRules(language);
  const words: Words = {
    has: (key): key is LabelKey => Object.hasOwn(labels, key),
    phrase(key, gaps = {}) {
      const label = labels[key];
      const pattern = typeof label === 'string' ? label : (label[plurals.select(Number(gaps.count))] ?? label.other);
      return phrase(
        ...pattern.split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? gaps[piece] : piece || undefined)),
      );
    },
    text: (key, gaps) => plain(words.phrase(key, gaps)),
    list(parts, last = 'and') {
      if (parts.length < 2) return phrase(...parts);
      const rest = parts
        .slice(0, -1)
        .flatMap((part, index) => (index > 0 ? [words.phrase('list.comma'), part] : [part]));
      return words.phrase(`list.${last}`, { rest: phrase(...rest), last: parts.at(-1) });
    },
  };
  return words;
}
