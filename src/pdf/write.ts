import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { Page } from '../layout/frame.ts';
import { boundsOf, flatten, transform } from '../layout/walk.ts';
import { GlyphPainter } from './fonts.ts';
import { Navigation } from './navigation.ts';
import { paintShape } from './shapes.ts';
import { Structure } from './structure.ts';

export interface Metadata {
  readonly title: string;
  readonly language: string;
}

/** The same pages always give the same bytes, so the date that PDF asks for is a fixed one. */
const EPOCH = new Date(Date.UTC(2000, 0, 1));

export async function writePdf(pages: readonly Page[], { title, language }: Metadata): Promise<Uint8Array> {
  const options = {
    font: null,
    autoFirstPage: false,
    bufferPages: true,
    pdfVersion: '1.7',
    objectStreams: true,
    tagged: true,
    displayTitle: true,
    lang: language,
    info: { Title: title, Creator: 'Kitwright', CreationDate: EPOCH },
  };
  const document = new PDFDocument(options as unknown as PDFKit.PDFDocumentOptions);
  const [glyphs, structure, navigation] = [new GlyphPainter(document), new Structure(document), new Navigation()];

  for (const [page, { width, height, items }] of pages.entries()) {
    document.addPage({ size: [width, height], margin: 0 });
    let colour: string | undefined;
    for (const placed of flatten(items)) {
      const { item, matrix, tag } = placed;
      switch (item.kind) {
        case 'text':
          structure.mark(tag ?? item.tag ?? 'artifact');
          if (colour !== item.colour) document.fillColor(item.colour);
          colour = item.colour;
          glyphs.paint(item, matrix);
          break;
        case 'anchor':
          if (tag !== 'artifact') navigation.anchor(item, { page, y: transform(matrix, item).y });
          break;
        case 'link':
          if (!tag)
            navigation.link({ ...item, page, bounds: boundsOf(placed) ?? item, parent: structure.node(item.tag) });
          break;
        case 'node':
          if (!tag) structure.node(item.tag);
          break;
        default:
          structure.mark(tag ?? 'artifact');
          paintShape(document, item, matrix);
      }
    }
    structure.close();
  }
  navigation.write(document);
  document.end();
  return buffer(document);
}
