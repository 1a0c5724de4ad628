import type { Item, Page, Rect } from '../layout/frame.ts';

/** A page, with what a print shop's page has besides. */
export interface PressPage extends Page {
  /** Where it is cut. All that lies around this is bleed. */
  readonly trim?: Rect;
  /** Painted after its items, each showing only through its window. */
  readonly panels?: readonly { readonly window: Rect; readonly items: readonly Item[] }[];
}

export function setBoxes(page: PDFKit.PDFPage, { x, y, width, height }: Rect): void {
  // PDF measures upwards from the foot of the page.
  const foot = page.height - y - height;
  Object.assign(page.dictionary.data, {
    BleedBox: [0, 0, page.width, page.height],
    TrimBox: [x, foot, x + width, foot + height],
  });
}
