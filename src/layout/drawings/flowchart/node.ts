import type { ChartNode, Entry } from '../../../kit/flowchart/drawing.ts';
import { DOT, icon, joined, marked, phrase } from '../../../theme/phrase.ts';
import { type Block, stack } from '../../block.ts';
import { boxed } from '../../box.ts';
import { type Context, pen } from '../../context.ts';
import { moved, segment } from '../../frame.ts';
import { iconItem } from '../../icon.ts';
import { paragraph } from '../../text/paragraph.ts';

/** A node at the context's width. A step or an ending can grow to the height of its row. */
export function nodeBlock({ kind, entries }: ChartNode, context: Context): Block {
  if (kind === 'any' || kind === 'all') {
    const label = context.words.phrase(`flow.${kind}`);
    return boxed(context, 'flow-junction', (inside) =>
      paragraph(label, 'flow-junction', { ...inside, align: 'centre' }),
    );
  }
  const style = kind === 'ending' ? 'flow-ending' : 'flow-name';
  return boxed(context, kind === 'ending' ? 'flow-ending' : 'flow-step', (inside) => {
    const content = stack(
      entries.flatMap((entry, index) => [...(index > 0 ? [divider(inside)] : []), entryBlock(entry, style, inside)]),
    );
    return { ...content, grow: (extra) => ({ ...content, height: content.height + extra }) };
  });
}

function entryBlock(entry: Entry, style: 'flow-ending' | 'flow-name', context: Context): Block {
  const { name, facts, page, terms, warning } = entry;
  const { theme } = context;
  const { size, leading, colour = 'ink' } = theme.text[style];
  const indent = size * 1.4;
  const inside = { ...context, width: context.width - indent };
  const details = facts.length > 0 ? joined([facts, marked({ style: 'flow-page' }, page)], DOT) : [];
  const lines = [
    paragraph(name, style, inside),
    paragraph(details, 'flow-facts', inside),
    paragraph(terms, 'flow-terms', inside),
    paragraph(warning.length > 0 ? phrase(icon('warning'), '\u00a0', warning) : [], 'flow-warning', inside),
  ];
  const text = stack(lines.filter(({ height }) => height > 0));
  const mark = iconItem(entry.icon, 0, (leading - size) / 2 + size * 0.02, size * 0.92, theme.colours[colour]);
  return { height: text.height, natural: context.width, items: [mark, moved(text.items, indent, 0)] };
}

/** A hairline with "or" in it. */
function divider(context: Context): Block {
  const { theme, width, words } = context;
  const word = paragraph(words.phrase('flow.any'), 'flow-junction', { ...context, align: 'centre' });
  const length = (width - word.natural) / 2 - 4 * theme.scale;
  const stroke = pen(theme, { colour: 'rule', width: 0.5 });
  const y = word.height / 2;
  const rules = [segment(0, y, length, y, stroke), segment(width - length, y, width, y, stroke)];
  return { ...word, items: [...word.items, ...rules], before: 2, after: 2 };
}
