import type { BoxStyle, TextStyle } from '../style.ts';

export const text = {
  'clock-space': { family: 'sans', size: 10.5, leading: 12, bold: true },
  'clock-note': { family: 'sans', size: 8.5, leading: 11, after: 1 },
} as const satisfies Record<string, TextStyle>;

export const boxes = {} as const satisfies Record<string, BoxStyle>;
