import type { Kit } from '../kit.ts';

export function screenView(_kit: Kit): object | undefined {
  return undefined;
}
