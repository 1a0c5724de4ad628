import type { Kit } from '../kit.ts';
import { clockStrips } from './clock.ts';

export function flowchartView(kit: Kit): object | undefined {
  return { clocks: clockStrips(kit) };
}
