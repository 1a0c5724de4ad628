import type { Kit } from '../kit.ts';

export function gmMapView(_kit: Kit): object | undefined {
  return undefined;
}
