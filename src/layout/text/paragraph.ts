import type { Phrase } from '../../theme/phrase.ts';
import type { TextStyle } from '../../theme/style.ts';
import type { TextStyleName } from '../../theme/styles.ts';
import { type Block, EMPTY, EPSILON } from '../block.ts';
import type { Context } from '../context.ts';
import { WRITING_PITCH } from '../fillers.ts';
import { type Item, moved } from '../frame.ts';
import { type Atom, wordsOf } from './atoms.ts';
import { breakLines } from './break-lines.ts';
import { paintLine } from './paint-line.ts';

interface Line {
  readonly items: readonly Item[];
  readonly width: number;
  readonly height: number;
  readonly baseline: number;
}

/** No fewer lines than this are left behind or carried over. */
const LEAST_LINES = 2;

const SHIFT = { start: 0, centre: 0.5, end: 1 };

/** Sets a phrase in the context's width, under the context's tag. */
export function paragraph(phrase: Phrase, named: TextStyleName | TextStyle, context: Context): Block {
  const style = typeof named === 'string' ? context.theme.text[named] : named;
  const lines = breakLines(wordsOf(phrase, style, context, context.width), context.width).map((words): Line => {
    const atoms = words.flatMap((word, index): readonly Atom[] =>
      word.space && index < words.length - 1 ? [...word.atoms, word.space] : word.atoms,
    );
    const width = atoms.reduce((sum, atom) => sum + atom.width, 0);
    const { size, leading } = atoms.reduce(
      (tallest, atom) => (atom.style.leading > tallest.leading ? atom.style : tallest),
      style,
    );
    const height = atoms.some(({ kind }) => kind === 'blank') ? Math.max(leading, WRITING_PITCH) : leading;
    const baseline = height - leading / 2 + 0.3 * size;
    const start = (context.width - width) * SHIFT[context.align ?? 'start'];
    return { items: paintLine(atoms, start, baseline, context), width, height, baseline };
  });
  return linesBlock(lines, style);
}

function linesBlock(lines: readonly Line[], style: TextStyle): Block {
  if (lines.length === 0) return EMPTY;
  let height = 0;
  const bottoms: number[] = [];
  const items = lines.map((line) => {
    const item = moved(line.items, 0, height);
    height += line.height;
    bottoms.push(height);
    return item;
  });
  return {
    height,
    items,
    natural: lines.reduce((widest, line) => Math.max(widest, line.width), 0),
    baseline: lines[0]?.baseline,
    before: style.before,
    after: style.after,
    split(room, force) {
      const fitting = bottoms.findLastIndex((bottom) => bottom <= room + EPSILON) + 1;
      const polite = Math.min(fitting, lines.length - LEAST_LINES);
      const count = polite >= LEAST_LINES ? polite : force ? fitting : 0;
      if (count === 0 || count === lines.length) return undefined;
      return [linesBlock(lines.slice(0, count), style), linesBlock(lines.slice(count), style)];
    },
  };
}
