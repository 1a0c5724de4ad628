import type { Context } from '../context.ts';
import { type Item, segment, type Tag, type TextItem } from '../frame.ts';
import { iconItem } from '../icon.ts';
import { type Atom, BADGE, ICON_SIZE } from './atoms.ts';
import type { Shaped } from './shape.ts';

/** Paints one line's atoms from `start`, on the baseline `y`. Neighbours of one style become one run. */
export function paintLine(atoms: readonly Atom[], start: number, y: number, context: Context): Item[] {
  const items: Item[] = [];
  let x = start;
  for (let from = 0; from < atoms.length; ) {
    const link = atoms[from]?.link;
    const tag: Tag | undefined = link && context.tag ? { role: 'Link', parent: context.tag } : context.tag;
    const [left, first] = [x, items.length];
    for (; from < atoms.length && atoms[from]?.link === link; from++) {
      const atom = atoms[from] as Atom;
      paintAtom(items, atom, x, y, tag, context);
      x += atom.width;
    }
    if (link && tag) {
      const { size } = (atoms[from - 1] as Atom).style;
      const text = items
        .slice(first)
        .map((item) => (item.kind === 'text' ? item.text : ''))
        .join('');
      items.push({
        kind: 'link',
        to: link,
        text,
        tag,
        x: left,
        y: y - 0.85 * size,
        width: x - left,
        height: 1.1 * size,
      });
    }
  }
  return items;
}

function paintAtom(items: Item[], atom: Atom, x: number, y: number, tag: Tag | undefined, { theme }: Context): void {
  const { size, leading } = atom.style;
  const colour = theme.colours[atom.style.colour ?? 'ink'];
  const run = ({ font, text, glyphs, width }: Shaped, left: number, baseline: number): TextItem => {
    return { kind: 'text', x: left, y: baseline, width: width * size, text, font, size, colour, glyphs, tag };
  };
  switch (atom.kind) {
    case 'glyphs': {
      const last = items.at(-1);
      const next = run(atom.shaped, x, y);
      const continues =
        last?.kind === 'text' &&
        last.font === next.font &&
        last.size === size &&
        last.colour === colour &&
        last.tag === tag;
      if (continues && last.y === y && Math.abs(last.x + last.width - x) < 0.001) {
        items[items.length - 1] = {
          ...last,
          text: last.text + next.text,
          width: last.width + next.width,
          glyphs: [...last.glyphs, ...next.glyphs],
        };
      } else items.push(next);
      break;
    }
    case 'badge': {
      const middle = y - 0.28 * leading;
      const height = Math.min(leading, 1.5 * size);
      items.push({
        kind: 'rect',
        x,
        y: middle - height / 2,
        width: atom.width,
        height,
        radius: height / 2,
        stroke: { colour, width: 0.08 * size },
      });
      let left = x + BADGE.padding * size;
      for (const shaped of atom.shaped) {
        items.push(run(shaped, left, middle + 0.33 * size));
        left += shaped.width * size;
      }
      break;
    }
    case 'icon':
      items.push(iconItem(atom.icon, x, y - 0.73 * size, ICON_SIZE * size, colour));
      break;
    case 'blank':
      items.push(
        segment(x, y + 0.15 * size, x + atom.width, y + 0.15 * size, { colour: theme.colours.muted, width: 0.5 }),
      );
  }
}
