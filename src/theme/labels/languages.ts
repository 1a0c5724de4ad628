import { en } from './en.ts';

/** A pattern with `{name}` gaps, or one pattern for each plural form of `{count}`. */
export type Label = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string });

export type LabelKey = keyof typeof en;

/** Some of a language's labels. */
export type Labels = Readonly<Partial<Record<LabelKey, Label>>>;

/** The shipped labels, by language tag in lower case. */
export const translations: ReadonlyMap<string, Labels> = new Map<string, Labels>([['en', en]]);
