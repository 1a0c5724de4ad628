import type { Link } from '../../../kit/maps/drawing.ts';
import type { Point, Rect } from '../../frame.ts';
import { cheapest, clamped, crosses, distance, distanceToLine, range, stepped, TURN } from './geometry.ts';

/** How far a place is nudged in each round, in pitches. */
const NUDGES = [0.3, 0.2, 0.12, 0.06];
/** Places and labels are wider than they are high, so distance across counts for less. */
const ACROSS = 0.8;

/** The room that each of some places has in an area, as a length. */
export function pitchOf(count: number, area: Rect): number {
  return Math.sqrt((area.width * area.height) / count);
}

export function tidiest(attempts: readonly Point[][], links: readonly Link[], area: Rect): Point[] {
  return cheapest(attempts, (points) => untidiness(points, links, pitchOf(points.length, area))) ?? [];
}

/** Moves the places that are not `fixed` a little, to even out the roads and leave room for labels. */
export function nudged(
  points: Point[],
  fixed: readonly (Point | undefined)[],
  links: readonly Link[],
  area: Rect,
): Point[] {
  const pitch = pitchOf(points.length, area);
  let best = points;
  for (const nudge of NUDGES) {
    for (const index of range(points.length).filter((place) => !fixed[place])) {
      const moves = range(6).map((step) =>
        best.with(index, clamped(stepped(best[index] as Point, (step / 6) * TURN + 5 * nudge, nudge * pitch), area)),
      );
      best = tidiest([best, ...moves], links, area);
    }
  }
  return best;
}

/** Counts crossings, roads that are long, short or close to a place, and places close together.  */
function untidiness(places: readonly Point[], links: readonly Link[], pitch: number): number {
  const points = places.map(({ x, y }) => ({ x: (x * ACROSS) / pitch, y: y / pitch }));
  const lines = links.map(({ from, to }) => ({ a: points[from] as Point, b: points[to] as Point }));
  let cost = 0;
  for (const { a, b } of lines) {
    cost += (distance(a, b) - 1.15) ** 2;
    for (const other of lines) if (crosses(a, b, other.a, other.b)) cost += 1;
    for (const point of points) {
      if (point !== a && point !== b) cost += 8 * Math.max(0, 0.75 - distanceToLine(point, a, b)) ** 2;
    }
  }
  for (const a of points) for (const b of points) if (a !== b) cost += 2 * Math.max(0, 1.2 - distance(a, b)) ** 2;
  return cost;
}
