import { moved, type Page } from '../layout/frame.ts';
import { type Size, turned } from '../theme/paper.ts';

/** Half-size pages side by side in reading order, for printing on one side. */
export function twoUp(pages: readonly Page[], paper: Size): Page[] {
  const sheet = turned(paper);
  return Array.from({ length: Math.ceil(pages.length / 2) }, (_, index) => ({
    ...sheet,
    items: pages.slice(2 * index, 2 * index + 2).map((page, side) => moved(page.items, (side * sheet.width) / 2, 0)),
  }));
}
