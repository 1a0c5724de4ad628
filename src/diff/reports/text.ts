import { styleText } from 'node:util';
import { printable } from '../../diagnostics/wording.ts';
import type { Comparison } from '../comparison.ts';
import { type Line, plainLine } from '../line.ts';
import { sectionsOf, verdictOf } from './sections.ts';

/** The terminal's summary stays short; the other reports hold everything. */
const MOST_LINES = 20;

export function textReport(comparison: Comparison, colour: boolean): string {
  const paint = (format: 'bold' | 'red' | 'green', text: string): string =>
    colour ? styleText(format, text, { validateStream: false }) : text;
  const show = (line: Line): string =>
    line
      .map((segment) => {
        const text = printable(plainLine([segment]).replace(/\s/g, ' '));
        return segment.mark ? paint(segment.mark === 'added' ? 'green' : 'red', text) : text;
      })
      .join('');
  if (comparison.same) return printable(verdictOf(comparison));
  return sectionsOf(comparison)
    .map(({ heading, lines }) => {
      const rest =
        lines.length > MOST_LINES ? [`  … and ${lines.length - MOST_LINES} more; --markdown lists them all`] : [];
      return [paint('bold', heading), ...lines.slice(0, MOST_LINES).map((line) => `  ${show(line)}`), ...rest].join(
        '\n',
      );
    })
    .join('\n\n');
}
