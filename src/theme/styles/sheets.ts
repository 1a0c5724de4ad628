import type { BoxStyle, TextStyle } from '../style.ts';

export const text = {
  /** The name of a counter, or of a part of the sheet. */
  'sheet-heading': { family: 'sans', size: 11, leading: 14, bold: true },
  /** The number in a coin's space. */
  'sheet-number': { family: 'display', size: 20, leading: 24, bold: true },
  'sheet-caption': { family: 'sans', size: 8.5, leading: 11, colour: 'muted' },
  'sheet-alarm': { family: 'sans', size: 8.5, leading: 11, bold: true, colour: 'accent' },
  'sheet-entry': { family: 'sans', size: 9.5, leading: 12 },
  /** A box or a diamond, large enough for a pencil. */
  'sheet-tick': { family: 'sans', size: 13, leading: 13 },
  'token-name': { family: 'sans', size: 8.5, leading: 9.5, bold: true },
  'token-mark': { family: 'sans', size: 7, leading: 7.5, colour: 'muted' },
} as const satisfies Record<string, TextStyle>;

export const boxes = {
  /** One checklist, with its name at the side. */
  'sheet-list': { padding: [5, 0, 0, 0], top: { colour: 'rule', width: 0.5 }, before: 5, after: 5 },
  'sheet-entry': { padding: [2.5, 0, 2.5, 0] },
  /** The first row of a checklist in the table of rounds, and the others. */
  'sheet-first-row': { padding: [2, 0, 1.5, 0], top: { colour: 'muted', width: 0.5 } },
  'sheet-row': { padding: [2, 0, 1.5, 0], top: { colour: 'rule', width: 0.3 } },
  /** What a reset leaves alone. */
  keep: { padding: [6, 9, 5, 9], fill: 'shade', border: { colour: 'ink', width: 0.7 }, radius: 4, before: 4, after: 8 },
  /** A spot for the players' own notes. */
  jotting: { padding: [7, 9, 9, 9], border: { colour: 'rule', width: 0.6 }, radius: 4 },
  'sheet-part': { before: 18 },
  /** The strip that is cut off. */
  tokens: { padding: [6, 0, 0, 0], top: { colour: 'muted', width: 0.6, dash: [4, 3] }, before: 16 },
} as const satisfies Record<string, BoxStyle>;
