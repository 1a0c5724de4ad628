import type { Kit } from '../kit.ts';
import type { Chart } from './drawing.ts';
import { chartOf, publicNetwork } from './public.ts';

export interface PlayerMapView {
  /** The places that are not hidden, and the connections between them that are not secret. */
  readonly map: Chart;
}

export function playerMapView(kit: Kit): PlayerMapView {
  return { map: chartOf(kit, publicNetwork(kit)) };
}
