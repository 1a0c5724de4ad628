import * as common from './styles/common.ts';
import * as decks from './styles/decks.ts';
import * as flowchart from './styles/flowchart.ts';
import * as maps from './styles/maps.ts';
import * as sheets from './styles/sheets.ts';

export const textStyles = { ...common.text, ...decks.text, ...flowchart.text, ...maps.text, ...sheets.text };
export const boxStyles = { ...common.boxes, ...decks.boxes, ...flowchart.boxes, ...maps.boxes, ...sheets.boxes };

export type TextStyleName = keyof typeof textStyles;
export type BoxStyleName = keyof typeof boxStyles;
