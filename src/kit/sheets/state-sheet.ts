import type { Kit } from '../kit.ts';

export function stateSheetView(_kit: Kit): object | undefined {
  return undefined;
}
