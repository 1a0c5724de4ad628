import type { en } from './en.ts';

/** A pattern with `{name}` gaps, or one pattern for each plural form of `{count}`. */
export type Label = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string });

export type LabelKey = keyof typeof en;

/** Some of a language's labels. */
export type Labels = Readonly<Partial<Record<LabelKey, Label>>>;

/** The same labels, with a change made to every pattern. */
export function respelt(labels: Labels, change: (pattern: string) => string): Labels {
  const changed = (label: string | object): string | object =>
    typeof label === 'string'
      ? change(label)
      : Object.fromEntries(Object.entries(label).map(([key, inner]) => [key, changed(inner)]));
  return changed(labels) as Labels;
}
