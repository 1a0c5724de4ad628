import type { Point } from '../../frame.ts';

/** In points: less than half the width of the finest line. */
const TOLERANCE = 0.12;

/** A line without the points that it passes close enough to anyway (Douglas and Peucker). Its ends stay. */
export function simplified(points: readonly Point[]): Point[] {
  const kept = points.slice(0, 1);
  const keep = (first: number, last: number): void => {
    const from = points[first] as Point;
    const to = points[last] as Point;
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const span = dx * dx + dy * dy || 1;
    let furthest = 0;
    let most = TOLERANCE * TOLERANCE;
    for (let index = first + 1; index < last; index++) {
      const { x, y } = points[index] as Point;
      const share = Math.min(1, Math.max(0, ((x - from.x) * dx + (y - from.y) * dy) / span));
      const away = (x - from.x - share * dx) ** 2 + (y - from.y - share * dy) ** 2;
      if (away <= most) continue;
      furthest = index;
      most = away;
    }
    if (furthest) {
      keep(first, furthest);
      keep(furthest, last);
    } else kept.push(to);
  };
  if (points.length > 1) keep(0, points.length - 1);
  return kept;
}
