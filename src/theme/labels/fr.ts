import { booklet } from './fr/booklet.ts';
import { charts } from './fr/charts.ts';
import { publishing } from './fr/publishing.ts';
import { rules } from './fr/rules.ts';
import { table } from './fr/table.ts';
import { type Labels, respelt } from './label.ts';

/** No author’s text follows a word that would elide. The files have plain spaces, which are bound to their marks here. */
export const fr: Labels = respelt({ ...rules, ...booklet, ...charts, ...table, ...publishing }, (text) =>
  text.replace(/ (?=:)/g, '\u00a0').replace(/ (?=[;?!»])|(?<=«) /g, '\u202f'),
);
