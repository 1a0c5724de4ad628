import type { Link } from '../../../kit/maps/drawing.ts';
import type { Point, Rect } from '../../frame.ts';
import { enclosing } from '../../walk.ts';
import { centreOf, cheapest, crosses, dice, distance, distanceToLine, range, stepped, TURN } from './geometry.ts';

/** Roughly how many pairs of places are weighed in all. A small map spends them on several attempts. */
const EFFORT = 600;
const MOST_ATTEMPTS = 6;
const ROUNDS = 40;
const TURNS = 8;

/** Below 1, so that a chain of places curls where it would otherwise lie straight. */
const CURL = 0.8;

/** A point in `area` for each place, with linked places near each other. A place that is `fixed` stays there. */
export function arrange(fixed: readonly (Point | undefined)[], links: readonly Link[], area: Rect): Point[] {
  const count = fixed.length;
  const pitch = Math.sqrt((area.width * area.height) / count);
  const wanted = hopsBetween(count, links).map((row) => row.map((hops) => pitch * hops ** CURL));
  const roll = dice('arrange');
  const attempts = range(Math.min(MOST_ATTEMPTS, Math.ceil(EFFORT / count ** 2))).flatMap(() => {
    const start = fixed.map((pin) => pin ?? { x: area.x + roll() * area.width, y: area.y + roll() * area.height });
    const points = relaxed(start, fixed, wanted);
    if (fixed.some(Boolean)) return [points.map((point, index) => fixed[index] ?? clamped(point, area))];
    return range(TURNS).map((turn) => stretched(points, ((turn + 0.3) / TURNS / 2) * TURN, area));
  });
  const best = cheapest(attempts, (points) => untidiness(points, links, pitch)) ?? [];
  return fixed.some(Boolean) ? best : inReadingOrder(best, area);
}

/** Parts that do not connect count as a little further apart than any two places that do. */
function hopsBetween(count: number, links: readonly Link[]): number[][] {
  const neighbours = range(count).map((): number[] => []);
  for (const { from, to } of links) {
    neighbours[from]?.push(to);
    neighbours[to]?.push(from);
  }
  const reached = range(count).map((source) => {
    const hops = new Map([[source, 0]]);
    for (const [place, far] of hops)
      for (const next of neighbours[place] ?? []) if (!hops.has(next)) hops.set(next, far + 1);
    return hops;
  });
  const apart = 1 + reached.reduce((most, hops) => Math.max(most, ...hops.values()), 0) * 0.6;
  return reached.map((hops) => range(count).map((place) => hops.get(place) ?? apart));
}

/** Stress majorization: each point moves in turn to where the others would have it. */
function relaxed(points: Point[], fixed: readonly (Point | undefined)[], wanted: readonly number[][]): Point[] {
  for (let round = 0; round < ROUNDS; round++) {
    points.forEach((point, index) => {
      if (fixed[index]) return;
      let [x, y, total] = [0, 0, 0];
      wanted[index]?.forEach((length, at) => {
        if (at === index) return;
        const other = points[at] as Point;
        const weight = 1 / (length * length);
        const push = length / (distance(point, other) || 1);
        x += weight * (other.x + (point.x - other.x) * push);
        y += weight * (other.y + (point.y - other.y) * push);
        total += weight;
      });
      if (total > 0) points[index] = { x: x / total, y: y / total };
    });
  }
  return points;
}

function clamped({ x, y }: Point, area: Rect): Point {
  return {
    x: Math.min(area.x + area.width, Math.max(area.x, x)),
    y: Math.min(area.y + area.height, Math.max(area.y, y)),
  };
}

function stretched(points: readonly Point[], angle: number, area: Rect): Point[] {
  const turned = points.map(({ x, y }) => stepped(stepped({ x: 0, y: 0 }, angle, x), angle + TURN / 4, y));
  const box = enclosing(turned);
  const share = (offset: number, span: number): number => (span > 1 ? offset / span : 0.5);
  return turned.map(({ x, y }) => ({
    x: area.x + area.width * share(x - box.x, box.width),
    y: area.y + area.height * share(y - box.y, box.height),
  }));
}

function untidiness(points: readonly Point[], links: readonly Link[], pitch: number): number {
  const lines = links.map(({ from, to }) => [points[from], points[to]] as [Point, Point]);
  let cost = 0;
  for (const [a, b] of lines) {
    cost += (distance(a, b) / pitch) ** 2 / 8;
    for (const [c, d] of lines) if (crosses(a, b, c, d)) cost += 1;
    for (const point of points) {
      if (point !== a && point !== b) cost += 4 * Math.max(0, 0.5 - distanceToLine(point, a, b) / pitch);
    }
  }
  for (const a of points) for (const b of points) if (a !== b) cost += 2 * Math.max(0, 1 - distance(a, b) / pitch) ** 2;
  return cost;
}

/** Mirrored so that the first place is towards the top left. */
function inReadingOrder(points: readonly Point[], area: Rect): Point[] {
  const centre = centreOf(area);
  const first = points[0] ?? centre;
  return points.map(({ x, y }) => ({
    x: first.x > centre.x ? 2 * centre.x - x : x,
    y: first.y > centre.y ? 2 * centre.y - y : y,
  }));
}

/** The links among some places, by position in `members`: one for each pair that has any. */
export function linksAmong(members: readonly number[], links: readonly Link[]): Link[] {
  const positions = new Map(members.map((place, position) => [place, position]));
  return distinct(links, (place) => positions.get(place));
}

/** One link for each pair of different groups that some link joins. */
export function distinct(links: readonly Link[], groupOf: (place: number) => number | undefined): Link[] {
  const pairs = new Map<string, Link>();
  for (const link of links) {
    const [a, b] = [groupOf(link.from), groupOf(link.to)];
    if (a === undefined || b === undefined || a === b) continue;
    const [from, to] = [Math.min(a, b), Math.max(a, b)];
    pairs.set(`${from} ${to}`, { from, to });
  }
  return [...pairs.values()];
}

/** The point of `area` that an author's `[across, down]` stands for. */
export function pinned(pin: readonly number[] | undefined, area: Rect): Point | undefined {
  if (!pin) return undefined;
  const [across = 0, down = 0] = pin;
  return { x: area.x + (area.width * across) / 100, y: area.y + (area.height * down) / 100 };
}
