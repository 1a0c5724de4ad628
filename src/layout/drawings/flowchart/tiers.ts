import type { Chart, ChartNode } from '../../../kit/flowchart/drawing.ts';
import type { Context } from '../../context.ts';
import { type Item, moved, segment } from '../../frame.ts';
import { arrowPen } from './arrows.ts';
import { nodeBlock } from './node.ts';
import { type Inset, place } from './place.ts';
import { type Row, rowsOf } from './rows.ts';

/** A row with its nodes set. */
export interface Tier {
  readonly row: Row;
  readonly height: number;
  readonly items: readonly Item[];
  readonly band: ChartNode['band'];
}

/** The width of a step, in ems of its name. It may be wider where an ending has the drawing to itself. */
const STEP = { narrowest: 11.5, widest: 17, alone: 24 };

/** Rows are given fewer and wider nodes while one is higher than this share of a page. */
const TALLEST = 0.3;

/** A node within this many lines of its row's height is made as high as the row. */
const LEVELLED = 2.2;

/** Sets a chart in rows, leaving `inset` free beside all but the endings. */
export function tiersOf({ nodes }: Chart, inset: Inset, context: Context): Tier[] {
  const { width, pageHeight, theme } = context;
  const em = theme.text['flow-name'].size;
  const attempt = (across: number, narrowest: number, widest: number): Tier[] => {
    const rows = rowsOf(nodes, across);
    place(rows, { width, inset, em, narrowest, widest });
    return rows.map((row) => tierOf(row, context));
  };
  const alone = nodes.filter(({ kind }) => kind === 'ending').length === 1;
  let across = Math.max(1, Math.floor((width - inset.left - inset.right) / (STEP.narrowest * em)));
  let tiers = attempt(across, STEP.narrowest * em, (alone ? STEP.alone : STEP.widest) * em);
  while (across > 0 && tiers.slice(0, -1).some(({ height }) => height > pageHeight * TALLEST)) {
    tiers = attempt(across--, width, width);
  }
  return tiers;
}

function tierOf(row: Row, context: Context): Tier {
  const blocks = row.map(({ node, width }) => node && nodeBlock(node, { ...context, width }));
  const height = Math.max(...blocks.map((block) => block?.height ?? 0));
  const items = row.flatMap((slot, index): Item[] => {
    const block = blocks[index];
    const level = block && height - block.height <= LEVELLED * context.theme.text['flow-name'].leading;
    const grown = (level && block.grow?.(height - block.height)) || block;
    const top = grown?.height ?? 0;
    return [
      ...(grown ? [moved(grown.items, slot.x - slot.width / 2, 0)] : []),
      ...(top < height - 0.01 ? [segment(slot.x, top, slot.x, height, arrowPen(slot, context))] : []),
    ];
  });
  return { row, height, items, band: row.find(({ node }) => node)?.node?.band };
}
