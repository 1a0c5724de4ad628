import type { BoxStyle, TextStyle } from '../style.ts';

export const text = {
  title: { family: 'display', size: 31, leading: 34, bold: true, after: 8 },
  tagline: { family: 'serif', size: 13, leading: 17, italic: true, colour: 'accent', after: 6 },
  h1: { family: 'display', size: 16, leading: 19, bold: true, before: 20, after: 6 },
  h2: { family: 'sans', size: 10.5, leading: 13.5, bold: true, before: 10, after: 2.5 },
  h3: { family: 'sans', size: 9, leading: 12, bold: true, caps: true, colour: 'accent', before: 9, after: 2.5 },
  body: { family: 'serif', size: 10, leading: 13.5, after: 5.5 },
  /** Words for the GM to say, where they stand among rules. */
  spoken: { family: 'serif', size: 9.5, leading: 12, italic: true, after: 2 },
  rules: { family: 'sans', size: 9, leading: 12, after: 2 },
  warning: { family: 'sans', size: 9, leading: 12, colour: 'accent', after: 2 },
  /** A card's lines, where the booklet repeats them. */
  'card-line': { family: 'serif', size: 9.5, leading: 12.5, after: 1.5 },
  /** The heading and the text of a full-size sheet. */
  'sheet-title': { family: 'display', size: 20, leading: 24, bold: true, after: 4 },
  sheet: { family: 'sans', size: 10, leading: 13, after: 3 },
  small: { family: 'sans', size: 8, leading: 10.5, after: 1.5 },
  'small-warning': { family: 'sans', size: 8, leading: 10.5, colour: 'accent', after: 1.5 },
  aside: { family: 'sans', size: 8, leading: 10.5, colour: 'muted' },
  label: { family: 'sans', size: 8.5, leading: 11, bold: true, caps: true, colour: 'muted' },
  /** Running heads and feet. */
  margin: { family: 'sans', size: 8, leading: 10, caps: true, colour: 'muted' },
} as const satisfies Record<string, TextStyle>;

export const boxes = {
  plain: {},
  /** Read aloud. */
  read: { padding: [6, 9, 6.5, 11], fill: 'tint', left: { colour: 'accent', width: 2.5 }, before: 6, after: 7 },
  quote: { padding: [0, 0, 0, 10], left: { colour: 'rule', width: 1 }, before: 4, after: 6 },
  'card-face': { padding: [4, 8, 5, 8], border: { colour: 'rule', width: 0.5 }, radius: 4, before: 4, after: 4 },
  panel: { padding: [6, 8, 7, 8], border: { colour: 'rule', width: 0.6 }, radius: 3, before: 7, after: 7 },
  shaded: { padding: [6, 8, 7, 8], fill: 'shade', radius: 3, before: 7, after: 7 },
  /** One of a run of like things, parted by hairlines. */
  entry: { padding: [5.5, 0, 0, 0], top: { colour: 'rule', width: 0.5 }, before: 7, after: 6 },
  /** A heading that opens a page or a topic. */
  banner: { padding: [0, 0, 4, 0], bottom: { colour: 'accent', width: 1 }, before: 22, after: 7 },
  /** The title line of a full-size sheet. */
  masthead: { padding: [0, 0, 3, 0], bottom: { colour: 'accent', width: 1 }, after: 6 },
  topic: { before: 14, after: 3 },
  row: { padding: [2.5, 0, 3, 0], bottom: { colour: 'rule', width: 0.4 } },
  'tight-row': { padding: [1.5, 0, 2, 0], bottom: { colour: 'rule', width: 0.4 } },
  'head-row': { padding: [0, 0, 2, 0], bottom: { colour: 'ink', width: 0.7 } },
} as const satisfies Record<string, BoxStyle>;
