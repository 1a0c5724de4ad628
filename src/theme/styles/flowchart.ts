import type { BoxStyle, TextStyle } from '../style.ts';

export const text = {
  'clock-space': { family: 'sans', size: 10.5, leading: 12, bold: true },
  'clock-note': { family: 'sans', size: 8.5, leading: 11, after: 1 },
  'flow-name': { family: 'sans', size: 10, leading: 12, bold: true, after: 1.5 },
  'flow-facts': { family: 'sans', size: 8.5, leading: 11 },
  'flow-page': { family: 'sans', size: 8.5, leading: 11, colour: 'muted' },
  /** A deadline, or another need that no arrow shows. */
  'flow-terms': { family: 'sans', size: 8.5, leading: 11, italic: true },
  'flow-warning': { family: 'sans', size: 8.5, leading: 11, colour: 'accent' },
  'flow-ending': { family: 'display', size: 12.5, leading: 15, bold: true, colour: 'accent' },
  'flow-junction': { family: 'sans', size: 8.5, leading: 11, bold: true, caps: true },
  'flow-band': { family: 'sans', size: 9, leading: 11, bold: true, caps: true, colour: 'muted' },
} as const satisfies Record<string, TextStyle>;

export const boxes = {
  'flow-step': { padding: [5.5, 6, 5.5, 7], fill: 'paper', border: { colour: 'ink', width: 0.7 }, radius: 3 },
  'flow-ending': { padding: [7, 8, 7, 9], fill: 'tint', border: { colour: 'accent', width: 1.5 }, radius: 3 },
  'flow-junction': { padding: [2, 1, 2, 1], fill: 'paper', border: { colour: 'ink', width: 0.7 }, radius: 7.5 },
  /** The two bands of a time loop. */
  'flow-learn': { padding: [7, 0, 0, 7], border: { colour: 'rule', width: 0.7, dash: [3, 2] }, radius: 5 },
  'flow-round': { padding: [7, 0, 0, 7], fill: 'shade', border: { colour: 'rule', width: 0.4 }, radius: 5 },
  /** What is proved of an ending, under its node. */
  'flow-facts': { padding: [6, 0, 0, 0], after: 6 },
  'flow-entry': { after: 4 },
  'flow-footer': { padding: [6, 0, 0, 0], top: { colour: 'rule', width: 0.5 }, before: 11, after: 4 },
} as const satisfies Record<string, BoxStyle>;
