import type { BoxStyle, TextStyle } from '../style.ts';

export const text = {} as const satisfies Record<string, TextStyle>;

export const boxes = {} as const satisfies Record<string, BoxStyle>;
