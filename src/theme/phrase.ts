import type { IconName } from './icons.ts';
import type { TextStyleName } from './styles.ts';

export interface Marks {
  readonly bold?: boolean;
  readonly italic?: boolean;
  /** Takes the place of the paragraph's own style. */
  readonly style?: TextStyleName;
  /** The anchor that a click leads to. */
  readonly link?: string;
}

export type Span = Marks &
  (
    | { readonly kind: 'text'; readonly text: string }
    /** A printed code in an outline, as it stands on maps and cards. */
    | { readonly kind: 'badge'; readonly text: string }
    | { readonly kind: 'icon'; readonly icon: IconName }
    /** The number of the booklet page that holds an anchor. */
    | { readonly kind: 'page'; readonly of: string }
    | { readonly kind: 'break' }
  );

/** Text with marks, icons and references: what a paragraph is made of. */
export type Phrase = readonly Span[];

export type Part = string | number | Span | Phrase | undefined;

/** Parts the items of a run-in list. No line begins with it. */
export const DOT = '\u00a0· ';

export function phrase(...parts: readonly Part[]): Phrase {
  // This is called for every few words of a kit, and `flatMap` takes several times as long.
  const spans: Span[] = [];
  for (const part of parts) {
    if (part === undefined) continue;
    if (typeof part !== 'object') spans.push({ kind: 'text', text: String(part) });
    else if ('kind' in part) spans.push(part);
    else for (const span of part) spans.push(span);
  }
  return spans;
}

export function marked(marks: Marks, ...parts: readonly Part[]): Phrase {
  return phrase(...parts).map((span) => Object.assign({}, marks, span));
}

export function icon(name: IconName): Span {
  return { kind: 'icon', icon: name };
}

export function joined(parts: readonly Part[], separator: Part): Phrase {
  return phrase(
    ...parts.filter((part) => part !== undefined).flatMap((part, index) => (index > 0 ? [separator, part] : [part])),
  );
}

/** The words alone, for bookmarks and alt text. */
export function plain(spans: Phrase): string {
  const text = spans.map((span) => ('text' in span ? span.text : span.kind === 'break' ? ' ' : '')).join('');
  return text.replace(/\s+/g, ' ').trim();
}
