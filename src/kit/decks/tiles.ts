import type { Kit } from '../kit.ts';

export function tilesView(_kit: Kit): object | undefined {
  return undefined;
}
