import { isSecret } from '../../rules/play.ts';
import { byId } from '../../scenario/scenario.ts';
import type { Phrase } from '../../theme/phrase.ts';
import { codeOf, type Kit } from '../kit.ts';
import { costOf } from '../rules/amounts.ts';

interface PlaceTile {
  readonly code: string;
  readonly name: string;
}

export interface TilesView {
  /** The hidden places. */
  readonly places: readonly PlaceTile[];
  /** The secret connections. */
  readonly ways: readonly {
    /** "P1 ↔ P6", or "P1 → P6" for one way. */
    readonly codes: string;
    /** The same with the places' names. */
    readonly ends: string;
    readonly label: string | undefined;
    readonly cost: Phrase;
  }[];
  readonly people: readonly { readonly name: string; readonly role: string | undefined }[];
}

export function tilesView(kit: Kit): TilesView | undefined {
  const { scenario, words } = kit;
  const tile = (id: string): PlaceTile => ({ code: codeOf(kit, 'place', id), name: byId(kit.places, id).name });
  const places = kit.places.filter(({ hidden }) => hidden).map(({ id }) => tile(id));
  const ways = scenario.connections
    .filter((connection) => isSecret(kit, connection))
    .map(({ from, to, oneWay, label, spend }) => {
      const joining = (part: keyof PlaceTile): string =>
        words.text(oneWay ? 'tiles.one-way' : 'tiles.both-ways', { from: tile(from)[part], to: tile(to)[part] });
      return { codes: joining('code'), ends: joining('name'), label, cost: costOf(kit, spend) };
    });
  const people = scenario.people.map(({ name, role }) => ({ name, role }));
  return places.length + ways.length + people.length > 0 ? { places, ways, people } : undefined;
}
