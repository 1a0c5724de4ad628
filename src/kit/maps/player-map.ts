import type { Kit } from '../kit.ts';

export function playerMapView(_kit: Kit): object | undefined {
  return undefined;
}
