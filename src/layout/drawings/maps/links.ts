import type { Link } from '../../../kit/maps/drawing.ts';

/**
 * What should keep some places together, by position in `members`: a link for each pair that has any way.
 * A place that has none most likely belongs with the one that the author wrote before it.
 */
export function linksAmong(members: readonly number[], ways: readonly Link[]): Link[] {
  const positions = new Map(members.map((place, position) => [place, position]));
  const links = distinct(ways, (place) => positions.get(place));
  const linked = new Set(links.flatMap(({ from, to }) => [from, to]));
  const strays = [...positions.values()].filter((position) => position > 0 && !linked.has(position));
  return [...links, ...strays.map((to) => ({ from: to - 1, to }))];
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
