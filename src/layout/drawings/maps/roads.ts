import type { MapWay } from '../../../kit/maps/drawing.ts';
import type { Point } from '../../frame.ts';
import { enclosing } from '../../walk.ts';
import { between, centreOf, cheapest, distance, grown, heading, holds, range, stepped, TURN } from './geometry.ts';
import { type Sheet, STEP } from './sheet.ts';
import { covers, edgeOf, type Spot } from './spots.ts';

/** A cubic curve, and what it costs before anything is in its way. */
interface Course {
  readonly curve: readonly [Point, Point, Point, Point];
  readonly cost: number;
}

const SWINGS = [0, 26, -26, 60, -60, 105, -105, 160, -160, 240, -240, 340, -340];

/** How far a road swings aside near each end, in points, gentlest first. An easy S is liked best of all. */
const BENDS = SWINGS.flatMap((first) => SWINGS.map((second) => [first, second] as const))
  .map(([first, second]) => ({ first, second, cost: Math.abs(Math.abs(first) - 26) + Math.abs(Math.abs(second) - 26) }))
  .map((bend) => ({ ...bend, cost: bend.cost / 22 + (bend.first === bend.second ? 0.1 : 0) }))
  .toSorted((a, b) => a.cost - b.cost);

/** Two roads that run this many steps side by side can no longer be told apart. */
const MOST_ALONGSIDE = 14;

/** Draws a way clear of every other place, and of other roads as far as it can; or else notes it as undrawn. */
export function addRoad(sheet: Sheet, way: MapWay, from: Spot | undefined, to: Spot | undefined): void {
  const points = from && to && route(sheet, from, to);
  if (points) sheet.roads.push({ way, points, bounds: enclosing(points) });
  else undraw(sheet, way, [from, to]);
  sheet.traffic.add(points ?? []);
}

/** A signpost that no road reaches would only puzzle, so it goes too. */
function undraw({ undrawn, spots }: Sheet, way: MapWay, ends: readonly (Spot | undefined)[]): void {
  undrawn.push(way);
  for (const end of ends) if (end?.signpost) spots.splice(spots.indexOf(end), 1);
}

function route(sheet: Sheet, from: Spot, to: Spot): Point[] | undefined {
  const best = cheapest(from === to ? loops(from, sheet.scale) : bends(from, to), ({ curve, cost }, toBeat) =>
    cost < toBeat ? cost + hindrance(sheet, traced(curve, from, to), from, to, toBeat - cost) : Infinity,
  );
  return best && traced(best.curve, from, to);
}

function bends(from: Spot, to: Spot): Course[] {
  const [a, b] = [centreOf(from.box), centreOf(to.box)];
  const aside = heading(a, b) + ((from.place + to.place) % 2 ? TURN : -TURN) / 4;
  const reach = Math.min(1.3, distance(a, b) / 190);
  const [near, far] = [between(a, b, 0.3), between(a, b, 0.7)];
  return BENDS.map(({ first, second, cost }) => ({
    curve: [a, stepped(near, aside, first * reach), stepped(far, aside, second * reach), b],
    cost,
  }));
}

function loops(spot: Spot, scale: number): Course[] {
  return [62, 40, 90].flatMap((size, cost) =>
    range(16).map((step): Course => {
      const angle = ((step - 2) / 16) * TURN;
      const [out, back] = [edgeOf(spot, angle - 0.3, -2), edgeOf(spot, angle + 0.3, -2)];
      const [first, second] = [stepped(out, angle - 0.5, size * scale), stepped(back, angle + 0.5, size * scale)];
      return { curve: [out, first, second, back], cost };
    }),
  );
}

/** Points along a cubic curve, at most about a step apart. */
export function along([a, b, c, d]: Course['curve']): Point[] {
  const count = Math.ceil((3 * Math.max(distance(a, b), distance(b, c), distance(c, d), 1)) / STEP);
  return range(count + 1).map((step) => {
    const t = step / count;
    const u = 1 - t;
    const mix = (p: number, q: number, r: number, s: number): number =>
      u * u * (u * p + 3 * t * q) + t * t * (3 * u * r + t * s);
    return { x: mix(a.x, b.x, c.x, d.x), y: mix(a.y, b.y, c.y, d.y) };
  });
}

/** The part of a curve between two spots. Each end is just inside its spot, which is painted over it. */
function traced(curve: Course['curve'], from: Spot, to: Spot): Point[] {
  const points = along(curve);
  const first = points.findIndex((point) => !covers(from, point));
  const last = points.findLastIndex((point) => !covers(to, point));
  return points.slice(Math.max(0, first - 1), last + 2);
}

function hindrance(sheet: Sheet, points: readonly Point[], from: Spot, to: Spot, limit: number): number {
  const { field, spots, traffic, scale } = sheet;
  const others = spots.filter((spot) => spot !== from && spot !== to).map(({ box }) => grown(box, 6 * scale));
  const blocked = (point: Point): boolean =>
    !holds(field, point) || others.some((box) => holds(box, point)) || covers(from, point) || covers(to, point);
  if (points.length < 5) return Infinity;
  let [cost, alongside] = [0, 0];
  for (const point of points.slice(1, -1)) {
    alongside = traffic.on(point) ? alongside + 1 : 0;
    cost += Math.sign(alongside) + traffic.near(point) * 0.2;
    if (alongside > MOST_ALONGSIDE * scale || cost >= limit || blocked(point)) return Infinity;
  }
  return cost;
}
