import { contours } from 'd3-contour';
import type { Point, Rect } from '../../frame.ts';
import { between, dice, range, TURN } from './geometry.ts';

export interface Hill extends Point {
  /** How far its slopes reach across and down. */
  readonly across: number;
  readonly down: number;
  readonly height: number;
}

export type Relief = (x: number, y: number) => number;

/** Land that rises to each hill, with spurs and hollows that depend on the seed. `grain` is their size in points. */
export function reliefOf(hills: readonly Hill[], seed: string, grain: number): Relief {
  const roll = dice(seed);
  const waves = [1, 0.83, 0.62, 0.47, 0.36, 0.27, 0.2, 0.15, 0.11].map((length) => {
    const [angle, pitch] = [roll() * TURN, TURN / (length * grain)];
    return { u: Math.cos(angle) * pitch, v: Math.sin(angle) * pitch, phase: roll() * TURN, size: length * 0.1 };
  });
  return (x, y) => {
    let height = 0;
    for (const hill of hills) {
      const across = (x - hill.x) / hill.across;
      const down = (y - hill.y) / hill.down;
      const spread = 1 + across * across + down * down;
      height += hill.height / (spread * spread);
    }
    let rough = 1;
    for (const { u, v, phase, size } of waves) rough += size * Math.sin(u * x + v * y + phase);
    return Math.sqrt(height) * rough;
  };
}

/** The contour lines of an area at `count` heights, lowest first, from samples `cell` points apart. */
export function contoursOf(relief: Relief, area: Rect, cell: number, count: number, lowest: number): Point[][][] {
  // A margin of samples keeps the edges that close each ring outside the area.
  const [columns, rows] = [Math.ceil(area.width / cell) + 4, Math.ceil(area.height / cell) + 4];
  const at = (column: number, row: number): Point => ({
    x: area.x + (column - 2) * cell,
    y: area.y + (row - 2) * cell,
  });
  const heights = range(columns * rows).map((index) => {
    const { x, y } = at((index % columns) + 0.5, Math.floor(index / columns) + 0.5);
    return relief(x, y);
  });
  const peak = heights.reduce((most, height) => Math.max(most, height), 0);
  const tracer = contours().size([columns, rows]);
  return range(count).map((level) =>
    tracer
      .contour(heights, peak * (lowest + ((1 - lowest) * level) / count))
      .coordinates.flat()
      .map((ring) => rounded(ring.map(([column = 0, row = 0]) => at(column, row)))),
  );
}

/** A ring with its corners cut, so that a coarse grid does not show. It ends where it starts. */
function rounded(ring: readonly Point[]): Point[] {
  const points: Point[] = [];
  for (let index = 1; index < ring.length; index++) {
    const [from, to] = [ring[index - 1], ring[index]] as [Point, Point];
    points.push(between(from, to, 0.25), between(from, to, 0.75));
  }
  return points.concat(points.slice(0, 1));
}

/** The stretches of a line whose points are all `shown`, less those too short to read as a line. */
export function stretchesOf(line: readonly Point[], shown: (point: Point) => boolean): Point[][] {
  const stretches: Point[][] = [[]];
  for (const point of line) {
    if (shown(point)) stretches.at(-1)?.push(point);
    else if (stretches.at(-1)?.length) stretches.push([]);
  }
  return stretches.filter(({ length }) => length > 5);
}
