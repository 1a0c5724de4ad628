import { createHash } from 'node:crypto';
import type { Rect } from '../../layout/frame.ts';
import type { Size } from '../../theme/paper.ts';

export interface Run {
  readonly text: string;
  readonly box: Rect;
  /** Its font, size and colour, as far as they are known. */
  readonly style: string;
  /** `margin`: a running head or foot. `number`: a reference to a page, or the page's own number. */
  readonly role: 'body' | 'margin' | 'number';
}

/** What is known of a page without turning it into pixels. */
export interface Print extends Size {
  readonly runs: readonly Run[];
  /** A hash of its lines and fills that ignores where they stand, since a page that moves across the spine shifts them all. */
  readonly art: string;
  /** Equal for pages that are certain to look the same. Absent where that cannot be told, as for a page with a photograph. */
  readonly exact?: string;
  /** The cards that lie on it, each with a hash of how it looks. */
  readonly cards: readonly { readonly name: string; readonly look: string }[];
}

/** One PDF of a revision, whether it has been written yet or not. */
export interface Printed {
  readonly prints: readonly Print[];
  /** Whether pages with different `exact` hashes are certain to look different. */
  readonly certain: boolean;
  /** A PDF that holds the given pages, and the number that each has in it. */
  excerpt(pages: readonly number[]): Promise<{ bytes: Uint8Array; numbers: readonly number[] }>;
}

export function hash(value: unknown): string {
  return createHash('sha1')
    .update(JSON.stringify(value, (_, each) => (typeof each === 'number' ? Math.round(each * 20) : each)))
    .digest('base64');
}

/** Running heads and feet stand within this many points of a page's top or bottom. */
const MARGIN = 42;

export function inMargin({ y, height }: Rect, page: Size): boolean {
  return y + height < MARGIN || y > page.height - MARGIN;
}

export function wordsOn({ runs }: Print): string[] {
  return runs.filter(({ role }) => role === 'body').flatMap(({ text }) => text.split(/\s+/).filter(Boolean));
}

/** Equal for pages that differ at most in their page numbers, their running heads and the side of the spine that they are on. */
export function bodyOf(print: Print): string {
  const body = print.runs.filter(({ role, text }) => role === 'body' && text.trim());
  const left = Math.min(...body.map(({ box }) => box.x));
  const numbered = print.runs.filter(({ role }) => role === 'number').map(({ box }) => box.y);
  // A number that gains a digit pushes the rest of its line along.
  const placed = body.map(({ text, style, box }) => [
    text.trim(),
    style,
    Math.round(box.y),
    numbered.some((y) => Math.abs(y - box.y) < box.height) ? 0 : Math.round(box.x - left + 0.01),
  ]);
  return hash([print.width, print.height, print.art, placed]);
}
