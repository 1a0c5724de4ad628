import { childrenNamed, type Document } from '../template/document.ts';
import { elements } from '../template/elements.ts';
import { chaptersOf } from './contents.ts';
import type { Setting } from './context.ts';
import { flow } from './flow.ts';
import type { Page } from './frame.ts';
import { layOutPages } from './pages.ts';
import { flatten } from './walk.ts';

/** One child of a `<document>`, laid out but not yet put on sheets. */
export type Part = { readonly kind: 'pages'; readonly pages: readonly Page[] };

export function layOutDocument(document: Document, setting: Setting): Part[] {
  const layOut = flow(chaptersOf(document));
  const tag = { role: elements.document.role };
  let number = 1;
  return childrenNamed(document, 'pages').map((element) => {
    const pages = layOutPages(element, setting, layOut, tag, number);
    number += pages.length;
    return { kind: 'pages', pages };
  });
}

/** A reference that gains a digit can move a line, and so a page; this many passes is far more than that takes. */
const MOST_PASSES = 12;

/** Lays out the document that page references point into, again and again until they stop moving. */
export function layOutNumbered(
  document: Document,
  setting: Setting,
): { parts: Part[]; pageNumbers: Map<string, number> } {
  let { pageNumbers } = setting;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const parts = layOutDocument(document, { ...setting, pageNumbers });
    const found = anchorPages(parts.flatMap(({ pages }) => pages));
    if ([...found].every(([name, number]) => pageNumbers.get(name) === number)) return { parts, pageNumbers: found };
    pageNumbers = found;
  }
  throw new Error('page references did not settle');
}

function anchorPages(pages: readonly Page[]): Map<string, number> {
  const numbers = new Map<string, number>();
  for (const [index, page] of pages.entries()) {
    for (const { item } of flatten(page.items))
      if (item.kind === 'anchor' && item.name) numbers.set(item.name, index + 1);
  }
  return numbers;
}
