import type { Kit } from '../kit.ts';

export function peopleView(_kit: Kit): object | undefined {
  return undefined;
}
