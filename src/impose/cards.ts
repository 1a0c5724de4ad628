import { chunks } from '../common/lists.ts';
import type { Setting } from '../layout/context.ts';
import type { Card, Deck } from '../layout/decks/deck.ts';
import { type Item, moved, type Rect } from '../layout/frame.ts';
import { MM } from '../theme/paper.ts';
import { bestGrid, cellOf, type SheetPlan, wholeSheet } from './grid.ts';
import { caption, cutLines, foldLine, marginCaption, ruler } from './marks.ts';
import { artifact, overflowOf, type Sheet } from './sheet.ts';

/** The two sides of a sheet. The back is as it is seen when the sheet is turned over like a book's page. */
export interface Leaf {
  readonly front: Sheet;
  readonly back?: Sheet;
}

/** A deck on sheets of its own. With `fold`, each back lies to the left of its front, to be folded behind it. */
export function cardSheets(deck: Deck, fold: boolean, setting: Setting): Leaf[] {
  const { theme } = setting;
  const size = deck.cards[0]?.front;
  if (!size) return [];
  const folds = fold && deck.cards.some(({ back }) => back);
  const cell = { width: size.width * (folds ? 2 : 1), height: size.height };
  const margin = marginCaption(deck, folds, setting);
  const plan = deck.quarters ? wholeSheet(cell, theme.paper) : bestGrid(cell, theme.paper, margin.strip);

  const face = ({ front, back }: Card): readonly Item[] =>
    folds ? [artifact(back?.items ?? []), moved(front.items, front.width, 0)] : front.items;

  return chunks(deck.cards, plan.columns * plan.rows).map((cards): Leaf => {
    const slots = cards.map((card, index) => ({ card, at: cellOf(plan, index) }));
    const marks = [
      ...cutLines(plan, cards.length, theme),
      ...(folds ? slots.map(({ at }) => foldLine(at, plan.sideways ? 'across' : 'down', theme)) : []),
      plan.caption === 'none' ? marginless(deck, folds, plan, cards.length, setting) : margin[plan.caption],
    ];
    const front = {
      ...theme.paper,
      items: [artifact(marks), ...slots.map(({ card, at }) => laid(face(card), at, plan.sideways && 90))],
      cards,
      overflow: overflowOf(cards.flatMap((card) => [card.front, card.back])),
    };
    if (folds) return { front };
    const backs = slots.flatMap(({ card, at }) =>
      card.back ? laid(card.back.items, { ...at, x: theme.paper.width - at.x - at.width }, plan.sideways && 270) : [],
    );
    return { front, back: backs.length > 0 ? { ...front, items: [artifact(backs)] } : undefined };
  });
}

function laid(items: readonly Item[], { x, y, width, height }: Rect, rotate: false | 90 | 270): Item {
  if (!rotate) return moved(items, x, y);
  return { ...(rotate === 90 ? moved(items, x + width, y) : moved(items, x, y + height)), rotate };
}

const SPARE_CELL_MARGIN = 14 * MM;

/** Where cards reach the sheet's edges, the caption takes a spare cell. On a full sheet the ruler lies along a cut. */
function marginless(deck: Deck, folds: boolean, plan: SheetPlan, count: number, setting: Setting): Item {
  if (count < plan.columns * plan.rows) {
    const { x, y, width, height } = cellOf(plan, count);
    const block = caption(deck, folds, width - 2 * SPARE_CELL_MARGIN, setting);
    return moved(block.items, x + SPARE_CELL_MARGIN, y + height - SPARE_CELL_MARGIN - block.height);
  }
  const { items, height } = ruler(setting);
  return moved(items, SPARE_CELL_MARGIN, plan.cell.height - height);
}
