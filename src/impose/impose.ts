import type { Setting } from '../layout/context.ts';
import type { Deck } from '../layout/decks/deck.ts';
import type { Point } from '../layout/frame.ts';
import { blank } from '../layout/frame.ts';
import type { Part } from '../layout/layout.ts';
import { cardSheets, type Leaf } from './cards.ts';
import { type Flip, reverseSide, type Sheet } from './sheet.ts';
import { tileSheets } from './tiles.ts';

export interface Duplex {
  readonly kind: 'duplex';
  readonly flip: Flip;
  /** How far the backs are moved right and down, to make up for a printer's drift. */
  readonly offset: Point;
}

export type Backs = { readonly kind: 'none' | 'fold' } | Duplex;

/** The pages of a piece's own file. Once one sheet has a duplex back, each has a second side, if only a blank one. */
export function impose(parts: readonly Part[], setting: Setting, backs: Backs = { kind: 'none' }): Sheet[] {
  const leaves = parts.flatMap((part, index): Leaf[] => {
    if (part.kind === 'pages') return part.pages.map((front) => ({ front }));
    if (part.kind === 'cards') return cardSheets(part, backs.kind === 'fold', setting);
    if (sharesSheets(parts[index - 1])) return [];
    const end = parts.findIndex((other, at) => at > index && !sharesSheets(other));
    const following = parts.slice(index + 1, end < 0 ? undefined : end).filter(sharesSheets);
    return tileSheets([part, ...following], setting).map((front) => ({ front }));
  });
  if (backs.kind !== 'duplex' || !leaves.some(({ back }) => back)) return leaves.map(({ front }) => front);
  return leaves.flatMap(({ front, back = blank(front) }) => [front, reverseSide(back, backs.flip, backs.offset)]);
}

function sharesSheets(part: Part | undefined): part is Deck {
  return part?.kind === 'tiles' || part?.kind === 'tents';
}
