import type { MapPlace, MapWay, Network } from '../../../kit/maps/drawing.ts';
import type { Phrase } from '../../../theme/phrase.ts';
import type { Context } from '../../context.ts';
import type { Rect } from '../../frame.ts';
import { districtsOf } from './districts.ts';
import { addRoad } from './roads.ts';
import { type Settler, settle, settleAtRim } from './settle.ts';
import { type Sheet, spotOf } from './sheet.ts';
import { placeFace, signpostFace } from './spots.ts';

/** The share of the field that places may cover: on a map that is spared splitting, and in a district. */
const WHOLE = 0.27;
const DISTRICT = 0.15;

/**
 * Lays a network out on as many sheets as it needs. All that is public is finished before anything secret is looked at,
 * so the players' map is the GM's as it stood at that moment.
 */
export function atlasOf(
  { places, ways }: Network,
  field: Rect,
  nameSheet: (index: number) => Phrase,
  context: Context,
): Sheet[] {
  const settlers = places.map(
    ({ code, name, pin }, place): Settler => ({ place, pin, face: placeFace(code, name, context) }),
  );
  const sheets: Sheet[] = [];
  const homes = new Map<number, Sheet>();
  const shareOf = (place: number): number => {
    const { width, height } = (settlers[place] as Settler).face;
    return (width * height) / (field.width * field.height);
  };

  /** Gives places sheets of their own, splitting them until each group fits one. */
  function found(members: readonly number[], links: readonly MapWay[], room: number): void {
    if (members.length === 0) return;
    const share = members.reduce((sum, place) => sum + shareOf(place), 0);
    const sheet: Sheet = { field, scale: context.theme.scale, spots: [], roads: [], undrawn: [] };
    const group = members.map((place) => settlers[place] as Settler);
    if ((share <= room || members.length === 1) && settle(sheet, group, links)) {
      sheets.push(sheet);
      for (const place of members) homes.set(place, sheet);
      return;
    }
    const most = Math.min(DISTRICT, share * 0.7);
    for (const district of districtsOf(members, links, (place) => shareOf(place) / most)) found(district, links, room);
  }

  /** Draws ways on the sheets of their ends: first those within a sheet, then those that leave it by a signpost. */
  function connect(links: readonly MapWay[]): void {
    const crossing = links.filter(({ from, to }) => homes.get(from) !== homes.get(to));
    for (const way of links.filter((link) => !crossing.includes(link))) addRoad(homes.get(way.from) as Sheet, way);
    for (const way of crossing) {
      leave(way, way.from, way.to);
      leave(way, way.to, way.from);
    }
  }

  function leave(way: MapWay, near: number, far: number): void {
    const sheet = homes.get(near) as Sheet;
    if (!spotOf(sheet, far)) {
      const district = nameSheet(sheets.indexOf(homes.get(far) as Sheet));
      const face = signpostFace((places[far] as MapPlace).code, district, context);
      const neighbours = sheet.spots.filter(({ place }) => place === near);
      settleAtRim(sheet, { place: far, pin: undefined, face }, neighbours, true);
    }
    addRoad(sheet, way);
  }

  /** Puts a hidden place on the sheet of a place that it is linked to, if that has room. */
  function hide(place: number): boolean {
    const linked = ways.flatMap(({ from, to }) => (from === place ? to : to === place ? from : []));
    const hosts = linked.length > 0 ? new Set(linked.flatMap((other) => homes.get(other) ?? [])) : sheets.slice(-1);
    const host = [...hosts].find((sheet) => {
      const neighbours = sheet.spots.filter((spot) => !spot.signpost && linked.includes(spot.place));
      return settleAtRim(sheet, settlers[place] as Settler, neighbours, false);
    });
    if (host) homes.set(place, host);
    return host !== undefined;
  }

  const those = (hidden: boolean): number[] => places.flatMap((place, index) => (place.hidden === hidden ? index : []));
  const known = ways.filter(({ kind }) => kind !== 'secret');
  found(those(false), known, WHOLE);
  connect(known);

  // One hidden place may be all that links another to the map, so go round until none is added.
  let waiting = those(true);
  for (let before = Infinity; waiting.length < before; ) {
    before = waiting.length;
    waiting = waiting.filter((place) => !hide(place));
  }
  found(waiting, ways, WHOLE);
  connect(ways.filter(({ kind }) => kind === 'secret'));
  return sheets;
}
