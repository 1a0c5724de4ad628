import type { Kit } from '../kit.ts';

export function trackerView(_kit: Kit): object | undefined {
  return undefined;
}
