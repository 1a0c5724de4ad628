import type { Press, Typeset } from '../build/press.ts';
import { impose } from '../impose/impose.ts';
import { views } from '../kit/views.ts';
import { layOutDocument } from '../layout/layout.ts';

const CITING = ['screen', 'flowchart', 'map', 'state-sheet', 'people'] as const;

/** The GM's loose pieces, for a home printer. Those of an ordinary kit cite the booklet's pages, not the book's. */
export function gmSheets({ kit, fill, setting }: Press): Typeset {
  const pages = CITING.flatMap((piece) => {
    const view = views[piece](kit);
    return view ? impose(layOutDocument(fill(piece, view), setting), setting) : [];
  });
  return { title: `${kit.scenario.title} – ${kit.words.text('shop.sheets')}`, pages };
}
