import { isSecret } from '../../rules/play.ts';
import { byId } from '../../scenario/scenario.ts';
import { type Phrase, plain } from '../../theme/phrase.ts';
import { codeOf, type Kit } from '../kit.ts';
import { costOf, publicPart } from '../rules/amounts.ts';

export interface TilesView {
  /** The hidden places. */
  readonly places: readonly { readonly code: string; readonly name: string }[];
  /** The secret connections. */
  readonly ways: readonly {
    /** "P1 ↔ P6", or "P1 → P6" for one way. */
    readonly codes: string;
    /** The same with the places' names, as the map has them. */
    readonly ends: Phrase;
    readonly label: string | undefined;
    /** What a crossing costs in public counters. */
    readonly cost: Phrase;
  }[];
  /** One for each name tent. */
  readonly people: readonly { readonly name: string; readonly role: string | undefined }[];
}

export function tilesView(kit: Kit): TilesView | undefined {
  const { scenario, words } = kit;
  const code = (id: string): string => codeOf(kit, 'place', id);
  const short = (id: string): string => byId(kit.places, id).short;
  const places = kit.places.filter(({ hidden }) => hidden).map(({ id, name }) => ({ code: code(id), name }));
  const ways = scenario.connections
    .filter((connection) => isSecret(kit, connection))
    .map(({ from, to, oneWay, label, spend }) => {
      const joining = (called: typeof code): Phrase =>
        words.phrase(oneWay ? 'tiles.one-way' : 'tiles.both-ways', { from: called(from), to: called(to) });
      return { codes: plain(joining(code)), ends: joining(short), label, cost: costOf(kit, publicPart(kit, spend)) };
    });
  const people = scenario.people.map(({ name, role }) => ({ name, role }));
  return places.length + ways.length + people.length > 0 ? { places, ways, people } : undefined;
}
