import { isSecret } from '../../rules/play.ts';
import { byId, type Connection, indexOf, type Place } from '../../scenario/scenario.ts';
import { joined, type Phrase, plain } from '../../theme/phrase.ts';
import { codeOf, type Kit } from '../kit.ts';
import { costOf, publicPart } from '../rules/amounts.ts';
import type { Chart, MapPlace, MapWay, Network } from './drawing.ts';

export function isPublic(kit: Kit, connection: Connection): boolean {
  return ![connection.from, connection.to].some((id) => byId(kit.places, id).hidden) && !isSecret(kit, connection);
}

/** What the players know of the map before play. */
export function publicNetwork(kit: Kit): Network {
  return {
    places: kit.places.filter(({ hidden }) => !hidden).map((place) => publicPlace(kit, place)),
    ways: kit.scenario.connections
      .filter((way) => isPublic(kit, way))
      .map((way) => plainWay(kit, { ...way, spend: publicPart(kit, way.spend) })),
  };
}

/** As much of a place as the players may see once they know of it. */
export function publicPlace(kit: Kit, { id, short: name, pin }: Place): MapPlace {
  const code = codeOf(kit, 'place', id);
  const alt = kit.words.text('map.alt.place', { code, name });
  return { code, name, pin, hidden: false, start: false, page: [], notes: [], alt };
}

/** A connection's ends, label and cost. */
export function plainWay(kit: Kit, { from, to, oneWay, label, spend }: Connection): MapWay {
  const { places, words } = kit;
  const notes = spend.length > 0 ? [words.phrase('way.costs', { cost: costOf(kit, spend) })] : [];
  const ends = words.text(oneWay ? 'map.alt.one-way' : 'map.alt.way', {
    from: codeOf(kit, 'place', from),
    to: codeOf(kit, 'place', to),
  });
  const alt = described(kit, label === undefined ? ends : `${ends}: ${label}`, notes);
  return { from: indexOf(places, from), to: indexOf(places, to), oneWay, kind: 'open', label, notes, alt };
}

export function described({ words }: Kit, alt: string, notes: readonly Phrase[]): string {
  return plain(joined([alt, ...notes], words.phrase('list.semicolon')));
}

export function chartOf({ scenario, words }: Kit, network: Network): Chart {
  return { family: 'map', kind: 'chart', alt: words.text('map.alt'), seed: scenario.title, ...network };
}
