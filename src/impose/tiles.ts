import type { Setting } from '../layout/context.ts';
import type { Card, Deck } from '../layout/decks/deck.ts';
import { moved } from '../layout/frame.ts';
import { MM, UNPRINTABLE } from '../theme/paper.ts';
import { cellOf, type Grid, howMany, tooLarge } from './grid.ts';
import { cutLines, foldLine, marginCaption, OVERHANG } from './marks.ts';
import { artifact, overflowOf, type Sheet } from './sheet.ts';

/** Some of one deck, across a sheet. */
interface Band {
  readonly deck: Deck;
  readonly grid: Grid;
  readonly cards: readonly Card[];
}

const TOP = 12 * MM;
const BETWEEN = 3 * OVERHANG;

/** Decks of tiles and tents, one below another on shared sheets, which take their caption from the first. */
export function tileSheets(decks: readonly [Deck, ...Deck[]], setting: Setting): Sheet[] {
  const { theme } = setting;
  const bottom = theme.paper.height - UNPRINTABLE - marginCaption(decks[0], true, setting).strip;
  const sheets: Band[][] = [];
  let y = bottom;
  for (const deck of decks) {
    for (let from = 0; from < deck.cards.length; ) {
      const { width, height } = (deck.cards[from] as Card).front;
      const columns = howMany(width, theme.paper.width - 2 * UNPRINTABLE);
      if (columns === 0 || height > bottom - TOP) throw tooLarge({ width, height }, theme.paper);
      if (howMany(height, bottom - y) === 0) {
        sheets.push([]);
        y = TOP;
      }
      const cards = deck.cards.slice(from, from + columns * howMany(height, bottom - y));
      const [x, rows] = [(theme.paper.width - columns * width) / 2, Math.ceil(cards.length / columns)];
      sheets.at(-1)?.push({ deck, cards, grid: { x, y, columns, rows, cell: { width, height } } });
      from += cards.length;
      y += rows * height + BETWEEN;
    }
  }

  return sheets.map((bands): Sheet => {
    const slots = bands.flatMap(({ deck, grid, cards }) =>
      cards.map((card, index) => ({ ...card, at: cellOf(grid, index), tent: deck.kind === 'tents' })),
    );
    const folds = slots.filter(({ tent }) => tent).map(({ at }) => foldLine(at, 'across', theme));
    const cuts = bands.flatMap(({ grid, cards }) => cutLines(grid, cards.length, theme));
    const { bottom: caption } = marginCaption(decks[0], folds.length > 0, setting);
    return {
      ...theme.paper,
      items: [artifact([...cuts, ...folds, caption]), ...slots.map(({ front, at }) => moved(front.items, at.x, at.y))],
      cards: slots.map(({ name, front }) => ({ name, front })),
      overflow: overflowOf(slots.map(({ front }) => front)),
    };
  });
}
