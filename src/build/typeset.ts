import { impose } from '../impose/impose.ts';
import { twoUp } from '../impose/two-up.ts';
import { frontOf } from '../kit/front.ts';
import type { Kit } from '../kit/kit.ts';
import type { PieceName, SourcePiece } from '../kit/pieces.ts';
import { type Placement, prepView } from '../kit/prep.ts';
import { views } from '../kit/views.ts';
import type { Setting } from '../layout/context.ts';
import type { Page } from '../layout/frame.ts';
import { layOutDocument, layOutNumbered } from '../layout/layout.ts';
import type { Document } from '../template/document.ts';
import { render } from '../template/render.ts';
import type { Theme } from '../theme/theme.ts';
import type { Assets } from './assets.ts';

/** A piece as frames, ready to be painted. */
export interface Typeset {
  readonly title: string;
  readonly pages: readonly Page[];
}

const SOURCES = Object.keys(views) as SourcePiece[];

/** View, template, layout and imposition for the wanted pieces. Each is laid out once, whichever files it goes into. */
export function typeset(kit: Kit, theme: Theme, assets: Assets, wanted: readonly PieceName[]): Map<PieceName, Typeset> {
  const front = frontOf(kit);
  const fill = (template: string, view: object): Document =>
    render(assets.templates, template, { front, ...view }, kit.words);
  const unnumbered: Setting = {
    theme,
    words: kit.words,
    language: kit.scenario.language,
    font: assets.font,
    pageNumbers: new Map(),
  };

  // The other pieces cite the booklet's pages, so it always comes first.
  const booklet = fill('booklet', views.booklet(kit));
  const { parts, pageNumbers } = layOutNumbered(booklet, unnumbered);
  const setting = { ...unnumbered, pageNumbers };
  const lay = (document: Document): Typeset => ({
    title: document.attributes.title,
    pages: impose(layOutDocument(document, setting)),
  });

  const pieces = new Map<PieceName, Typeset>([['booklet', { title: booklet.attributes.title, pages: impose(parts) }]]);
  for (const name of SOURCES.filter((each) => !pieces.has(each) && (wanted.includes(each) || wanted.includes('kit')))) {
    const view = views[name](kit);
    if (view) pieces.set(name, lay(fill(name, view)));
  }

  if (wanted.includes('kit')) {
    const stacks = SOURCES.flatMap((piece) => {
      const pages = pieces.get(piece)?.pages;
      return pages
        ? {
            piece,
            sheets: piece === 'booklet' && theme.page.width < theme.paper.width ? twoUp(pages, theme.paper) : pages,
          }
        : [];
    });
    const prepFor = (length: number): Typeset => lay(fill('prep', prepView(kit, placements(stacks, length))));
    const guess = prepFor(1);
    const prep = guess.pages.length === 1 ? guess : prepFor(guess.pages.length);
    pieces.set('kit', { title: prep.title, pages: [...prep.pages, ...stacks.flatMap(({ sheets }) => sheets)] });
  }
  return new Map([...pieces].filter(([name]) => wanted.includes(name)));
}

function placements(stacks: readonly { piece: SourcePiece; sheets: readonly Page[] }[], before: number): Placement[] {
  let last = before;
  return stacks.map(({ piece, sheets }) => {
    const first = last + 1;
    last += sheets.length;
    return { piece, first, last };
  });
}
