import type { Size } from '../theme/paper.ts';

/** A node of the structure tree. Its children are whatever is painted under it, in the order of painting. */
export interface Tag {
  readonly role: string;
  readonly parent?: Tag;
  /** The text equivalent of a figure. */
  readonly alt?: string;
}

export interface FontFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Lengths are in ems. Glyph 0 stands for a character that no font has. */
export interface Glyph {
  readonly id: number;
  /** What copying it gives. Empty for the later glyphs of a cluster. */
  readonly text: string;
  readonly advance: number;
  readonly dx: number;
  readonly dy: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point, Size {}

export interface Pen {
  readonly colour: string;
  readonly width: number;
  readonly dash?: readonly [number, number];
}

interface Paint {
  readonly fill?: string;
  readonly stroke?: Pen;
}

/** One run in one font. `y` is its baseline. */
export interface TextItem extends Point {
  readonly kind: 'text';
  readonly text: string;
  readonly width: number;
  readonly font: FontFile;
  readonly size: number;
  readonly colour: string;
  readonly glyphs: readonly Glyph[];
  readonly tag?: Tag;
}

/** Moved to `x`, `y`; then turned clockwise and scaled about that point. */
export interface Group extends Point {
  readonly kind: 'group';
  readonly items: readonly Item[];
  readonly rotate?: 90 | 180 | 270;
  readonly scale?: number;
  /** A tag takes in all that is painted inside, and `artifact` hides it all from the structure tree. */
  readonly tag?: Tag | 'artifact';
}

export interface Anchor extends Point {
  readonly kind: 'anchor';
  readonly name?: string;
  readonly heading?: { readonly level: number; readonly title: string; readonly bookmark: boolean };
}

/** In points, from the top left. What has no tag, of its own or from a group, is an artifact. */
export type Item =
  | TextItem
  | Group
  | Anchor
  | (Rect & Paint & { readonly kind: 'rect'; readonly radius?: number })
  | (Paint & { readonly kind: 'line'; readonly points: readonly Point[]; readonly closed?: boolean })
  /** SVG path data, and the box that holds it. */
  | (Paint & { readonly kind: 'path'; readonly data: string; readonly bounds: Rect })
  | (Rect & { readonly kind: 'link'; readonly to: string; readonly text: string; readonly tag: Tag })
  /** Puts a node in the structure tree even if nothing is painted under it, such as an empty cell. */
  | { readonly kind: 'node'; readonly tag: Tag };

export interface Page extends Size {
  readonly items: readonly Item[];
  /** The text of something that could be neither fitted nor split. A page with this is never printed. */
  readonly overflow?: string;
}

export function moved(items: readonly Item[], x: number, y: number): Group {
  return { kind: 'group', x, y, items };
}

export function segment(x1: number, y1: number, x2: number, y2: number, stroke: Pen): Item {
  return {
    kind: 'line',
    points: [
      { x: x1, y: y1 },
      { x: x2, y: y2 },
    ],
    stroke,
  };
}
