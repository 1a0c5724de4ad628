import { booklet } from './en/booklet.ts';
import { common } from './en/common.ts';
import { decks } from './en/decks.ts';
import { flowchart } from './en/flowchart.ts';
import { house } from './en/house.ts';
import { line } from './en/line.ts';
import { maps } from './en/maps.ts';
import { prep } from './en/prep.ts';
import { rules } from './en/rules.ts';
import { screen } from './en/screen.ts';
import { sheets } from './en/sheets.ts';
import { shop } from './en/shop.ts';

export const en = {
  ...common,
  ...rules,
  ...booklet,
  ...screen,
  ...prep,
  ...decks,
  ...flowchart,
  ...maps,
  ...sheets,
  ...shop,
  ...line,
  ...house,
};
