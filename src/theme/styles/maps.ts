import type { BoxStyle, TextStyle } from '../style.ts';

export const text = {
  'map-place': { family: 'display', size: 10.5, leading: 12, bold: true },
  'map-code': { family: 'sans', size: 8.5, leading: 11, bold: true, colour: 'accent' },
  /** A connection's label. */
  'map-way': { family: 'serif', size: 8.5, leading: 10, italic: true },
  /** Conditions, costs, people and the key. */
  'map-note': { family: 'sans', size: 7.5, leading: 9.2 },
  'map-marker': { family: 'sans', size: 7.5, leading: 9, bold: true, colour: 'accent' },
  /** What had no room on the map. */
  'map-list': { family: 'sans', size: 8, leading: 10.5, after: 3 },
  'cover-pitch': { family: 'serif', size: 10.5, leading: 14.5, after: 6 },
} as const satisfies Record<string, TextStyle>;

export const boxes = {
  'map-title': { before: 2, after: 8 },
  'cover-head': { padding: [0, 0, 5, 0], bottom: { colour: 'accent', width: 1 }, after: 22 },
  'cover-foot': { padding: [6, 0, 0, 0], top: { colour: 'accent', width: 1 }, before: 14 },
} as const satisfies Record<string, BoxStyle>;
