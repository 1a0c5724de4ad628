import type { Document, Element } from '../template/document.ts';
import { elements } from '../template/elements.ts';
import { chaptersOf } from './contents.ts';
import type { Setting } from './context.ts';
import { type Deck, type DeckOptions, layOutDeck } from './decks/deck.ts';
import { flow } from './flow.ts';
import type { Page } from './frame.ts';
import { layOutPages } from './pages.ts';
import { flatten } from './walk.ts';

/** One child of a `<document>`, laid out but not yet put on sheets. */
export type Part = { readonly kind: 'pages'; readonly pages: readonly Page[] } | Deck;

export interface LayoutOptions extends DeckOptions {
  /** The number of the first page. */
  readonly first?: number;
}

export function layOutDocument(document: Document, setting: Setting, options: LayoutOptions = {}): Part[] {
  const layOut = flow(chaptersOf(document));
  const tag = { role: elements.document.role };
  let number = options.first ?? 1;
  return (document.children as Element<'pages' | 'deck'>[]).map((element): Part => {
    if (element.name === 'deck') return layOutDeck(element, { ...setting, tag }, layOut, options);
    const pages = layOutPages(element, setting, layOut, tag, number);
    number += pages.length;
    return { kind: 'pages', pages };
  });
}

/** The pages among some parts, without their decks. */
export function pagesIn(parts: readonly Part[]): Page[] {
  return parts.flatMap((part) => (part.kind === 'pages' ? part.pages : []));
}

/** A reference that gains a digit can move a line, and so a page; this many passes is far more than that takes. */
const MOST_PASSES = 12;

/** Lays out the document that page references point into, again and again until they stop moving. */
export function layOutNumbered(
  document: Document,
  setting: Setting,
  first = 1,
): { parts: Part[]; pageNumbers: Map<string, number> } {
  let { pageNumbers } = setting;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const parts = layOutDocument(document, { ...setting, pageNumbers }, { first });
    const found = anchorPages(pagesIn(parts), first);
    if ([...found].every(([name, number]) => pageNumbers.get(name) === number)) return { parts, pageNumbers: found };
    pageNumbers = found;
  }
  throw new Error('page references did not settle');
}

function anchorPages(pages: readonly Page[], first: number): Map<string, number> {
  const numbers = new Map<string, number>();
  for (const [index, page] of pages.entries()) {
    for (const { item } of flatten(page.items))
      if (item.kind === 'anchor' && item.name) numbers.set(item.name, first + index);
  }
  return numbers;
}
