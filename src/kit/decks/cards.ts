import type { Kit } from '../kit.ts';

export function cardsView(_kit: Kit): object | undefined {
  return undefined;
}
