import type { Rect } from '../layout/frame.ts';
import { boundsOf, flatten, type Placed } from '../layout/walk.ts';
import { HAIR, type ShopPage } from './bleed.ts';

export interface Trespass {
  readonly item: Placed['item'];
  /** How far inside the cut it comes, in points. Below 0 it is cut through. */
  readonly clearance: number;
}

/** What comes nearer to the cut than `safe`. A picture or a background may, where it runs on to the paper's edge. */
export function trespasses(page: ShopPage, safe: number): Trespass[] {
  const paper = { x: 0, y: 0, width: page.width, height: page.height };
  return flatten(page.items).flatMap((placed) => {
    const { item } = placed;
    const box = boundsOf(placed);
    if (!box || item.kind === 'link' || (item.kind === 'text' && !item.text.trim())) return [];
    const art = item.kind === 'image' || ('fill' in item && item.fill !== undefined);
    const toPaper = insets(box, paper);
    const clearances = insets(box, page.trim).filter((_, side) => !art || (toPaper[side] ?? 0) > HAIR);
    const clearance = Math.min(...clearances);
    return clearance < safe - HAIR ? { item, clearance } : [];
  });
}

/** How far each side of a box lies inside the same side of another. */
function insets(box: Rect, outer: Rect): number[] {
  const [left, top] = [box.x - outer.x, box.y - outer.y];
  return [left, top, outer.width - left - box.width, outer.height - top - box.height];
}
