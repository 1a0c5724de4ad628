import type { Chart, MapPlace, MapWay } from '../../../kit/maps/drawing.ts';
import { joined, marked, type Phrase, phrase } from '../../../theme/phrase.ts';
import type { Words } from '../../../theme/words.ts';
import { distinct } from './arrange.ts';
import { cheapest } from './geometry.ts';
import type { Sheet } from './sheet.ts';

/** What one sheet of a split map holds. */
export interface District {
  readonly code: string;
  /** After its best-connected public place. */
  readonly name: string;
  /** By position in the chart's list. */
  readonly members: readonly number[];
  /** Whether the players' map lacks it. */
  readonly hidden: boolean;
}

export function districtOf({ spots, roads }: Sheet, code: string, { places }: Chart, words: Words): District {
  const members = spots.flatMap(({ place, signpost }) => (signpost ? [] : place)).toSorted((a, b) => a - b);
  const known = members.filter((place) => !places[place]?.hidden);
  const named = known.length > 0 ? known : members;
  const ways = roads.map(({ way }) => way).filter(({ kind }) => kind !== 'secret');
  const chief = cheapest(named, (place) => -ways.filter(({ from, to }) => from === place || to === place).length) ?? 0;
  const name = words.text('map.district.name', { name: places[chief]?.name, count: named.length });
  return { code, name, members, hidden: known.length === 0 };
}

/** A map whose places are the districts, with a way wherever one leads from a district to another. */
export function overviewOf(chart: Chart, districts: readonly District[], words: Words): Chart {
  const homes = new Map(districts.flatMap(({ members }, index) => members.map((place) => [place, index] as const)));
  const places = districts.map(({ code, name, members, hidden }): MapPlace => {
    const start = members.some((place) => chart.places[place]?.start);
    const alt = words.text('map.alt.place', { code, name });
    return { code, name, pin: undefined, hidden, start, page: [], notes: [], alt };
  });
  const homeOf = (place: number): number | undefined => homes.get(place);
  const known = distinct(
    chart.ways.filter(({ kind }) => kind !== 'secret'),
    homeOf,
  );
  const secret = distinct(chart.ways, homeOf).filter(
    ({ from, to }) => !known.some((way) => way.from === from && way.to === to),
  );
  const ways = [...known, ...secret].map(({ from, to }, index): MapWay => {
    const leads = (a: number, b: number): boolean =>
      chart.ways.some(
        (way) =>
          (index >= known.length || way.kind !== 'secret') &&
          ((homeOf(way.from) === a && homeOf(way.to) === b) ||
            (!way.oneWay && homeOf(way.from) === b && homeOf(way.to) === a)),
      );
    const [start, end] = leads(from, to) ? [from, to] : [to, from];
    const oneWay = !leads(end, start);
    const alt = words.text(oneWay ? 'map.alt.one-way' : 'map.alt.way', {
      from: places[start]?.code,
      to: places[end]?.code,
    });
    return {
      from: start,
      to: end,
      oneWay,
      kind: index < known.length ? 'open' : 'secret',
      label: undefined,
      notes: [],
      alt,
    };
  });
  return { ...chart, places, ways };
}

/** "District 2: P7, P8, P9", for finding a place's sheet. */
export function indexEntry({ code, members }: District, { places }: Chart, words: Words): Phrase {
  const codes = members.map((place) => places[place]?.code);
  return phrase(marked({ bold: true }, code), ' ', joined(codes, words.phrase('list.comma')));
}
