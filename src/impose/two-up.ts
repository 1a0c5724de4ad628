import { moved, type Page } from '../layout/frame.ts';
import { type Size, turned } from '../theme/paper.ts';
import { artifact, chunks, type Flip, overflowOf, reverseSide, type Sheet } from './sheet.ts';

/** Half-size pages side by side in reading order, for printing on one side. */
export function twoUp(pages: readonly Page[], paper: Size): Sheet[] {
  return chunks(pages, 2).map((pair) => spread(pair, paper));
}

/**
 * Half-size pages on sheets that are printed on both sides, stacked, and folded together. What is short of a multiple
 * of four stays blank. No reading order is left, so all of it is an artifact.
 */
export function saddleStitched(pages: readonly Page[], paper: Size, flip: Flip): Sheet[] {
  const count = 4 * Math.ceil(pages.length / 4);
  return Array.from({ length: count / 2 }, (_, side) => {
    const [early, late] = [pages[side], pages[count - 1 - side]];
    const sheet = side % 2 ? reverseSide(spread([early, late], paper), flip) : spread([late, early], paper);
    return { ...sheet, items: [artifact(sheet.items)] };
  });
}

function spread(pair: readonly (Page | undefined)[], paper: Size): Sheet {
  const sheet = turned(paper);
  return {
    ...sheet,
    items: pair.map((page, side) => moved(page?.items ?? [], (side * sheet.width) / 2, 0)),
    overflow: overflowOf(pair),
  };
}
