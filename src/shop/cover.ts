import type { Press } from '../build/press.ts';
import { blank, moved, type Page } from '../layout/frame.ts';
import { layOutDocument, pagesIn } from '../layout/layout.ts';
import { excerptOf } from '../layout/walk.ts';
import type { Document } from '../template/document.ts';
import { bled, type Job, type ShopPage } from './bleed.ts';
import { type Book, bound } from './book.ts';
import type { BookProfile } from './profiles.ts';

/** The front and the back as two pages and, where the spine's width is known, in one piece. */
export function covers(book: Book, { fill, setting }: Press, profile: BookProfile, spine: number | undefined): Job[] {
  const side = (document: Document, first: number): Page => {
    const [page = blank(setting.theme.page), more] = pagesIn(layOutDocument(document, setting, { first }));
    return more ? { ...page, overflow: excerptOf(more.items) } : page;
  };
  const document = fill('shop-back', {});
  const [front, back] = [side(book.front ?? fill('shop-title', {}), 1), side(document, 2)];
  const { title } = document.attributes;
  const apart = { path: 'cover', title, pages: [bound(front, 0, profile), bound(back, 1, profile)] };
  if (spine === undefined) return [apart];
  return [apart, { path: 'cover-spread', title, pages: [spread(back, front, spine, profile.bleed)] }];
}

/** Back, spine and front, as the cover lies open and face up. Art may run as far as the middle of the spine. */
function spread(back: Page, front: Page, spine: number, bleed: number): ShopPage {
  const whole = bled(blank({ width: back.width + spine + front.width, height: front.height }), bleed);
  const half = { y: 0, width: whole.width / 2, height: whole.height };
  return {
    ...whole,
    panels: [
      { window: { ...half, x: half.width }, items: [moved(bled(front, bleed).items, back.width + spine, 0)] },
      { window: { ...half, x: 0 }, items: bled(back, bleed).items },
    ],
  };
}
