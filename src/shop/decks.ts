import type { Press } from '../build/press.ts';
import { PIECES } from '../kit/pieces.ts';
import { views } from '../kit/views.ts';
import { blank } from '../layout/frame.ts';
import { layOutDocument } from '../layout/layout.ts';
import { bled, type Job } from './bleed.ts';

const DECKS = ['people', 'cards', 'roles'] as const;

/** A card to a page, each back before its front. Each deck keeps the path that says who may see it. */
export function decks({ kit, fill, setting, printing }: Press): Job[] {
  return DECKS.flatMap((piece) => {
    const view = views[piece](kit);
    if (!view) return [];
    const document = fill(piece, view);
    const children = document.children.filter((child) => child.name === 'deck');
    const pages = layOutDocument({ ...document, children }, setting, { cardSize: printing.cardSize, withBacks: true })
      .flatMap((part) => (part.kind === 'cards' ? part.cards : []))
      .flatMap(({ front, back = blank(front) }) => [back, front])
      .map((page) => bled(page, setting.theme.bleed));
    const path = PIECES[piece].path.replace(/\.pdf$/, '');
    return pages.length > 0 ? { path, title: document.attributes.title, pages } : [];
  });
}
