import { type Block, fits } from './block.ts';
import { moved } from './frame.ts';
import type { Column } from './row.ts';

/** One block flowing through several columns, as evenly as it can be parted. */
export function balanced(content: Block, columns: readonly Column[]): Block {
  let best = [content];
  let [low, high] = [content.height / columns.length - 1, content.height];
  while (high - low > 1) {
    const middle = (low + high) / 2;
    const { parts, rest } = pour(content, columns.length, middle, false);
    if (rest) low = middle;
    else [best, high] = [parts, middle];
  }
  return {
    ...beside(best, columns),
    before: content.before,
    after: content.after,
    split(room, force) {
      const { parts, rest } = pour(content, columns.length, room, force);
      return parts.length > 0 && rest ? [beside(parts, columns), balanced(rest, columns)] : undefined;
    },
  };
}

function pour(content: Block, count: number, room: number, force: boolean): { parts: Block[]; rest?: Block } {
  const parts: Block[] = [];
  let rest = content;
  while (parts.length < count) {
    if (fits(rest, room)) return { parts: [...parts, rest] };
    const halves = rest.split?.(room, force);
    if (!halves) break;
    parts.push(halves[0]);
    rest = halves[1];
  }
  return { parts, rest };
}

function beside(parts: readonly Block[], columns: readonly Column[]): Block {
  return {
    height: Math.max(...parts.map(({ height }) => height)),
    items: parts.map((part, index) => moved(part.items, columns[index]?.x ?? 0, 0)),
    natural: Math.max(...parts.map((part, index) => (columns[index]?.x ?? 0) + part.natural)),
    baseline: parts[0]?.baseline,
    before: parts[0]?.before,
  };
}
