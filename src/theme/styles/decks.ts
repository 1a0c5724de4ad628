import type { BoxStyle, TextStyle } from '../style.ts';

/** Sizes on a card are those of a quarter sheet. Smaller cards and longer texts step them down. */
export const text = {
  'card-code': { family: 'display', size: 15, leading: 17, bold: true, colour: 'accent' },
  'card-kind': { family: 'sans', size: 9, leading: 11, bold: true, caps: true, colour: 'accent', after: 2 },
  'card-title': { family: 'display', size: 18, leading: 21, bold: true, before: 4, after: 1 },
  'card-subtitle': { family: 'serif', size: 11.5, leading: 14.5, italic: true, colour: 'accent' },
  'card-where': { family: 'sans', size: 9, leading: 11.5, colour: 'muted', before: 2 },
  'card-text': { family: 'serif', size: 11, leading: 14.5, after: 5 },
  'card-voice': { family: 'serif', size: 12, leading: 15.5, italic: true },
  'card-rules': { family: 'sans', size: 10.5, leading: 13.5, after: 3 },
  'card-foot': { family: 'sans', size: 7, leading: 8.5, colour: 'muted' },
  'card-back': { family: 'display', size: 44, leading: 50, bold: true, colour: 'accent' },
  'card-sign': { family: 'sans', size: 64, leading: 64, colour: 'accent' },
  'tile-name': { family: 'display', size: 10.5, leading: 12, bold: true, after: 1 },
  'tile-text': { family: 'sans', size: 8, leading: 9.5 },
  'tent-name': { family: 'display', size: 32, leading: 36, bold: true },
  'tent-role': { family: 'serif', size: 13, leading: 16, italic: true, colour: 'accent' },
  'welcome-title': { family: 'display', size: 36, leading: 40, bold: true, after: 4 },
  'welcome-lead': { family: 'serif', size: 15, leading: 21, after: 8 },
  'welcome-text': { family: 'serif', size: 11.5, leading: 16, after: 6 },
  /** In the margin of a sheet that is to be cut. */
  'sheet-note': { family: 'sans', size: 8, leading: 10, colour: 'muted' },
} as const satisfies Record<string, TextStyle>;

export const boxes = {
  'card-head': { padding: [0, 0, 7, 0], bottom: { colour: 'accent', width: 0.8 }, after: 9 },
  'card-panel': { padding: [6, 9, 7, 10], fill: 'tint', left: { colour: 'accent', width: 2 }, before: 8, after: 8 },
  'card-entry': { before: 8 },
  'welcome-head': { padding: [24, 0, 12, 0], bottom: { colour: 'accent', width: 1.2 }, after: 20 },
  'welcome-lead': { padding: [0, 40, 0, 0], after: 20 },
  'welcome-topic': { padding: [11, 0, 0, 0], top: { colour: 'rule', width: 0.5 }, before: 14, after: 14 },
} as const satisfies Record<string, BoxStyle>;
