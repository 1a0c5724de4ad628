import type { Kit } from '../kit.ts';

export function flowchartView(_kit: Kit): object | undefined {
  return undefined;
}
