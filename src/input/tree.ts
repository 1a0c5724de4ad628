/** Offsets into the file's text: the first character, and one past the last. */
export type Range = readonly [start: number, end: number];

/** The keys and indexes that lead to a value. */
export type Path = readonly (string | number)[];

export interface Entry {
  readonly keyRange: Range;
  readonly node: Node;
}

/** A YAML file with aliases and merges resolved. Every scalar is text as typed; the schema says what it means. */
export type Node = { readonly range: Range } & (
  | { readonly kind: 'empty' }
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly Node[] }
  | { readonly kind: 'map'; readonly entries: ReadonlyMap<string, Entry> }
);

/** The entry at `path`, or the deepest one on the way that exists. */
export function entryAt(root: Node, path: Path): Entry {
  let entry: Entry = { keyRange: root.range, node: root };
  for (const key of path) {
    const { node } = entry;
    const item = node.kind === 'list' && typeof key === 'number' ? node.items[key] : undefined;
    const next = node.kind === 'map' ? node.entries.get(String(key)) : item && { keyRange: item.range, node: item };
    if (!next) break;
    entry = next;
  }
  return entry;
}

export function* textsIn(node: Node): Generator<Extract<Node, { kind: 'text' }>> {
  if (node.kind === 'text') yield node;
  if (node.kind === 'list') for (const item of node.items) yield* textsIn(item);
  if (node.kind === 'map') for (const entry of node.entries.values()) yield* textsIn(entry.node);
}
