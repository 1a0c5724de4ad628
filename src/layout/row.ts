import { sum } from '../common/lists.ts';
import { type Block, EMPTY, fits } from './block.ts';
import { moved } from './frame.ts';

export interface Column {
  readonly x: number;
  readonly width: number;
}

interface Frame {
  readonly width: number;
  readonly gap: number;
  readonly em: number;
}

/** The least that a shared column keeps, in ems, however much the fitted ones would like. */
const LEAST_SHARE = 7;

/**
 * Shares a width out. `auto` takes what `natural` says that its content needs, as far as there is room;
 * `4em` is fixed; `*` and `2*` divide the rest.
 */
export function columnsOf(widths: string, frame: Frame, natural: (column: number, most: number) => number): Column[] {
  const { gap, em } = frame;
  const specs = widths.split(' ');
  const shares = specs.map((spec) => (spec.endsWith('*') ? Number(spec.slice(0, -1) || 1) : 0));
  const fixed = specs.map((spec) => fixedWidth(spec, em));
  const free = freeWidth(widths, frame);
  const forAuto =
    sum(shares) > 0 ? Math.max(free * 0.42, Math.min(free * 0.55, free - sum(shares) * LEAST_SHARE * em)) : free;
  const wanted = specs.map((spec, index) => (spec === 'auto' ? natural(index, forAuto) + 0.1 : 0));
  const cap = fairCap(wanted, forAuto);
  const fitted = wanted.map((width) => Math.min(width, cap));
  const share = (free - sum(fitted)) / (sum(shares) || 1);
  let x = 0;
  return specs.map((_, index) => {
    const column = { x, width: (fixed[index] ?? 0) + (fitted[index] ?? 0) + (shares[index] ?? 0) * share };
    x += column.width + gap;
    return column;
  });
}

/** What the fixed columns and the gaps leave for the others. */
export function freeWidth(widths: string, { width, gap, em }: Frame): number {
  const specs = widths.split(' ');
  return width - gap * (specs.length - 1) - sum(specs.map((spec) => fixedWidth(spec, em)));
}

function fixedWidth(spec: string, em: number): number {
  return spec.endsWith('em') ? Number.parseFloat(spec) * em : 0;
}

/** The width to which the widest columns must be cut for all of them to fit. */
function fairCap(wanted: readonly number[], room: number): number {
  let left = room;
  for (const [index, width] of wanted.toSorted((a, b) => a - b).entries()) {
    const even = left / (wanted.length - index);
    if (width > even) return even;
    left -= width;
  }
  return Number.POSITIVE_INFINITY;
}

/** Blocks side by side, with their first baselines level. */
export function row(cells: readonly Block[], columns: readonly Column[]): Block {
  const baseline = Math.max(0, ...cells.map((cell) => cell.baseline ?? 0));
  const drop = (cell: Block): number => baseline - (cell.baseline ?? baseline);
  const height = Math.max(0, ...cells.map((cell) => drop(cell) + cell.height));
  const grown = (extra: number): Block[] =>
    cells.map((cell) => cell.grow?.(height + extra - drop(cell) - cell.height) ?? cell);
  return {
    height,
    items: cells.map((cell, index) => moved(cell.items, columns[index]?.x ?? 0, drop(cell))),
    natural: Math.max(0, ...cells.map((cell, index) => (columns[index]?.x ?? 0) + cell.natural)),
    baseline: baseline || undefined,
    before: Math.max(0, ...cells.map((cell) => cell.before ?? 0)),
    after: Math.max(0, ...cells.map((cell) => cell.after ?? 0)),
    // A heading that has its text beside it need not stay with what is below.
    keepWithNext: cells.some((cell) => cell.keepWithNext && height < 2 * cell.height),
    split(room, force) {
      const halves = cells.map((cell) =>
        fits(cell, room - drop(cell)) ? ([cell, EMPTY] as const) : cell.split?.(room - drop(cell), force),
      );
      if (!halves.every((half) => half !== undefined)) return undefined;
      return [
        row(
          halves.map(([first]) => first),
          columns,
        ),
        row(
          halves.map(([, rest]) => rest),
          columns,
        ),
      ];
    },
    grow: cells.some((cell) => cell.grow) ? (extra) => row(grown(extra), columns) : undefined,
  };
}
