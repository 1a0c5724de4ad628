import type { Context } from '../context.ts';
import type { Item } from '../frame.ts';

/** Makes some items one figure in the structure tree, read as `alt`. */
export function figure(items: readonly Item[], alt: string, { tag }: Context): Item {
  return { kind: 'group', x: 0, y: 0, items, tag: tag ? { role: 'Figure', parent: tag, alt } : 'artifact' };
}
