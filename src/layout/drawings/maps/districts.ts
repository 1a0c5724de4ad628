import type { Link } from '../../../kit/maps/drawing.ts';
import { cheapest } from './geometry.ts';
import { linksAmong } from './links.ts';

interface District {
  readonly id: number;
  readonly places: number[];
  /** How much of a sheet its places take, where 1 is full. */
  load: number;
  /** How many links start or end in it. */
  reach: number;
}

/** Parts places into groups that each fill no more than a sheet, keeping together those that are closely linked. */
export function districtsOf(
  members: readonly number[],
  ways: readonly Link[],
  loadOf: (place: number) => number,
): number[][] {
  const links = linksAmong(members, ways);
  const homes = members.map((place, id): District => ({ id, places: [place], load: loadOf(place), reach: 0 }));
  const homeOf = (position: number): District => homes[position] as District;
  for (const { from, to } of links) for (const end of [from, to]) homeOf(end).reach++;
  const merge = (into: District, other: District): void => {
    into.places.push(...other.places);
    into.load += other.load;
    into.reach += other.reach;
    for (const [position, home] of homes.entries()) if (home === other) homes[position] = into;
  };

  // Greedy modularity: join the two districts that have most links between them, less what chance would give.
  for (;;) {
    const open = links.filter(
      ({ from, to }) => homeOf(from) !== homeOf(to) && homeOf(from).load + homeOf(to).load <= 1,
    );
    const pairOf = ({ from, to }: Link): number => {
      const [a, b] = [homeOf(from).id, homeOf(to).id];
      return Math.min(a, b) * members.length + Math.max(a, b);
    };
    const shared = new Map<number, number>();
    for (const pair of open.map(pairOf)) shared.set(pair, (shared.get(pair) ?? 0) + 1);
    const link = cheapest(
      open,
      (each) =>
        (homeOf(each.from).reach * homeOf(each.to).reach) / (2 * links.length) - (shared.get(pairOf(each)) ?? 0),
    );
    if (!link) break;
    merge(homeOf(link.from), homeOf(link.to));
  }

  // Scraps share a sheet, linked or not.
  const kept: District[] = [];
  for (const district of new Set(homes)) {
    const host = kept.find(({ load }) => load + district.load <= 1);
    if (host) merge(host, district);
    else kept.push(district);
  }
  return kept.map(({ places }) => places.toSorted((a, b) => a - b));
}
