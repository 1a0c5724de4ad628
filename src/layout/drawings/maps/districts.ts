import type { Link } from '../../../kit/maps/drawing.ts';
import { linksAmong } from './arrange.ts';
import { cheapest } from './geometry.ts';

interface District {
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
  const homes = members.map((place): District => ({ places: [place], load: loadOf(place), reach: 0 }));
  const homeOf = (position: number): District => homes[position] as District;
  for (const { from, to } of links) for (const end of [from, to]) homeOf(end).reach++;
  const merge = (into: District, other: District): void => {
    into.places.push(...other.places);
    into.load += other.load;
    into.reach += other.reach;
    for (const [position, home] of homes.entries()) if (home === other) homes[position] = into;
  };

  // Outlying places join their neighbours first, so that a trunk road is what gets cut.
  for (;;) {
    const link = cheapest(links, ({ from, to }) => {
      const [a, b] = [homeOf(from), homeOf(to)];
      return a === b || a.load + b.load > 1 ? Infinity : Math.min(a.reach, b.reach) + a.reach * b.reach * 0.01;
    });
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
