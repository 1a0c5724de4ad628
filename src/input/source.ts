import { firstWhere } from '../common/lists.ts';
import type { Position } from '../diagnostics/diagnostic.ts';
import { entryAt, type Node, type Path, type Range, textsIn } from './tree.ts';

export type Locate = (range: Range) => Position;

/** Where things stand in a file. A path that leads nowhere gives the nearest thing on the way. */
export interface Source {
  /** Whether a value is written at `path`. */
  holds(path: Path): boolean;
  /** The key at `path`. */
  key(path: Path): Position;
  /** The value at `path`, or `part` within it: the one at `offset` of its text, or else the first. */
  value(path: Path, part?: string, offset?: number): Position;
  /** Every place where a value holds `part`. */
  find(part: string): Position[];
  /** The value that has most in common with some printed words, if any has. */
  origin(printed: string): Position | undefined;
}

export function locator(file: string, text: string): Locate {
  const starts = [0];
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) starts.push(end + 1);
  return ([start, end]) => {
    const line = Math.max(
      1,
      firstWhere(starts.length, (index) => (starts[index] ?? 0) > start),
    );
    const lineEnd = (starts[line] ?? text.length + 1) - 1;
    const length = Math.max(1, Math.min(end, lineEnd) - start);
    return { file, line, column: start - (starts[line - 1] ?? 0) + 1, length };
  };
}

export function createSource(text: string, root: Node, locate: Locate): Source {
  const narrow = (node: Node, part?: string, offset?: number): Position => {
    if (!part || node.kind !== 'text') return locate(node.range);
    // Counted from the end, since a `>-` before the text may hold `part` too.
    const later = node.text.slice(offset ?? node.text.indexOf(part)).split(part).length - 1;
    const pieces = text.slice(...node.range).split(part);
    if (later === 0 || later >= pieces.length) return locate(node.range);
    const start = node.range[0] + pieces.slice(0, -later).join(part).length;
    return locate([start, start + part.length]);
  };
  return {
    holds(path) {
      const { node } = entryAt(root, path);
      return node.kind !== 'empty' && node !== entryAt(root, path.slice(0, -1)).node;
    },
    key: (path) => locate(entryAt(root, path).keyRange),
    value: (path, part, offset) => narrow(entryAt(root, path).node, part, offset),
    find: (part) => [...textsIn(root)].filter((node) => node.text.includes(part)).map((node) => narrow(node, part)),
    origin(printed) {
      const wanted = lettersOf(printed);
      let best: { range: Range; shared: number } | undefined;
      for (const node of textsIn(root)) {
        const letters = lettersOf(node.text);
        const related = letters.includes(wanted) || wanted.includes(letters);
        const shared = related ? Math.min(letters.length, wanted.length) : 0;
        if (shared > (best?.shared ?? 0)) best = { range: node.range, shared };
      }
      return best && locate(best.range);
    },
  };
}

/** What survives Markdown and typesetting unchanged. */
function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, '');
}
