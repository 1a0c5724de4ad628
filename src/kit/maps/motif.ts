import type { Kit } from '../kit.ts';
import type { Motif } from './drawing.ts';
import { publicNetwork } from './public.ts';

/** The cover lies on the table for all to see, so it is drawn from the players' map. */
export function coverMotif(kit: Kit): Motif {
  const { places, ways } = publicNetwork(kit);
  return {
    family: 'map',
    kind: 'motif',
    alt: kit.words.text('map.alt.motif'),
    seed: kit.scenario.title,
    places: places.map(({ pin }) => ({ pin })),
    ways: ways.map(({ from, to }) => ({ from, to })),
  };
}
