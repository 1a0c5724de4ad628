import { booklet } from './de/booklet.ts';
import { charts } from './de/charts.ts';
import { publishing } from './de/publishing.ts';
import { rules } from './de/rules.ts';
import { table } from './de/table.ts';
import { type Labels, respelt } from './label.ts';

/** The GM is “du” and the players “ihr”. No gap follows a dative preposition unless it holds a name or a code. */
export const de: Labels = { ...rules, ...booklet, ...charts, ...table, ...publishing };

/** As written in Switzerland and Liechtenstein. */
export const swiss: Labels = respelt(de, (text) =>
  text.replaceAll('ß', 'ss').replaceAll('„', '«').replaceAll('“', '»'),
);
