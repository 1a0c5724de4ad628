import type { Kit } from '../kit.ts';

export function coverMotif(_kit: Kit): object | undefined {
  return undefined;
}
