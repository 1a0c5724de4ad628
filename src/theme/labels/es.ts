import { booklet } from './es/booklet.ts';
import { charts } from './es/charts.ts';
import { publishing } from './es/publishing.ts';
import { rules } from './es/rules.ts';
import { table } from './es/table.ts';
import type { Labels } from './label.ts';

/** The GM is “tú”. The players are “nosotros”, which reads the same on both sides of the Atlantic. */
export const es: Labels = { ...rules, ...booklet, ...charts, ...table, ...publishing };

/** Before a word that begins with the same sound, “y” becomes “e” and “o” becomes “u”. */
export function euphonic(pattern: string, last: string): string {
  const word = last.replace(/^\P{L}*?(?=[\p{L}\d])/u, '');
  if (/^h?[ií](?![aeo])/i.test(word)) return pattern.replace(' y {last}', ' e {last}');
  return /^(?:h?[oó]|8|11(?!\d))/i.test(word) ? pattern.replace(' o {last}', ' u {last}') : pattern;
}
