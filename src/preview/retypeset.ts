import { isDeepStrictEqual } from 'node:util';
import type { Press, Typeset } from '../build/press.ts';
import { typeset } from '../build/typeset.ts';
import type { PieceName, SourcePiece } from '../kit/pieces.ts';
import { views } from '../kit/views.ts';
import { flatten } from '../layout/walk.ts';
import type { Document } from '../template/document.ts';

/** A piece's frames, with what they were made from. */
export interface Galley {
  readonly document: Document;
  readonly typeset: Typeset;
}

export type Galleys = ReadonlyMap<PieceName, Galley>;

export function isSourcePiece(piece: PieceName): piece is SourcePiece {
  return piece in views;
}

/**
 * The booklet and the other wanted pieces that print the scenario. `before` must have been set in the same style;
 * a galley of it is kept where its document is the same and cites no page that has moved.
 */
export function retypeset(press: Press, wanted: readonly PieceName[], before: Galleys): Galleys {
  const documents = new Map<PieceName, Document>();
  for (const piece of new Set(['booklet' as const, ...wanted.filter(isSourcePiece)])) {
    const view = views[piece](press.kit);
    if (view) documents.set(piece, press.fill(piece, view));
  }
  const galleys = new Map([...before].filter(([piece]) => documents.has(piece)));
  const redo = (isStale: (piece: PieceName, document: Document) => boolean): void => {
    const stale = [...documents].filter(([piece, document]) => isStale(piece, document)).map(([piece]) => piece);
    if (stale.length === 0) return;
    const fill: Press['fill'] = (template, view) => documents.get(template as PieceName) ?? press.fill(template, view);
    for (const [piece, frames] of typeset({ ...press, fill }, stale))
      galleys.set(piece, { document: documents.get(piece) as Document, typeset: frames });
  };

  redo((piece, document) => !isDeepStrictEqual(document, before.get(piece)?.document));
  const moved = movedAnchors(before, galleys);
  if (moved.size > 0)
    redo(
      (piece, document) => piece !== 'booklet' && galleys.get(piece) === before.get(piece) && cites(document, moved),
    );
  return galleys;
}

function movedAnchors(before: Galleys, after: Galleys): Set<unknown> {
  if (before.get('booklet') === after.get('booklet')) return new Set();
  const [was, is] = [anchorsIn(before), anchorsIn(after)];
  return new Set([...was.keys(), ...is.keys()].filter((name) => was.get(name) !== is.get(name)));
}

function anchorsIn(galleys: Galleys): Map<string, number> {
  return new Map(
    galleys
      .get('booklet')
      ?.typeset.pages.flatMap(({ items }, page) =>
        flatten(items).flatMap(({ item }) => (item.kind === 'anchor' && item.name ? [[item.name, page] as const] : [])),
      ),
  );
}

/** Whether anything in a document, its drawings included, may ask for the page of one of these anchors. */
function cites(value: unknown, anchors: ReadonlySet<unknown>): boolean {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return false;
  if (('of' in value && anchors.has(value.of)) || ('name' in value && value.name === 'contents')) return true;
  return Object.values(value).some((inner) => cites(inner, anchors));
}
