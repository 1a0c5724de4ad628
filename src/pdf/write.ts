import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { Tag } from '../layout/frame.ts';
import { boundsOf, flatten, type Placed } from '../layout/walk.ts';
import { ImagePainter } from './images.ts';
import type { Inks } from './inks.ts';
import { Navigation } from './navigation.ts';
import { type PressPage, setBoxes } from './press-page.ts';
import { shapeOperators } from './shapes.ts';
import { GraphicsState } from './state.ts';
import { Structure } from './structure.ts';
import { unseen } from './syntax.ts';
import { TextPainter } from './text.ts';

export interface Metadata {
  readonly title: string;
  readonly language: string;
  /** For a CMYK file. */
  readonly inks?: Inks;
}

/** The same pages always give the same bytes, so the date that PDF asks for is a fixed one. */
const EPOCH = new Date(Date.UTC(2000, 0, 1));

/** Written by hand, since pdfkit's own PDF/UA mode adds a list of glyphs that is wrong for accented letters. */
const PDF_UA = `<rdf:Description rdf:about="" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<pdfuaid:part>1</pdfuaid:part></rdf:Description>`;

export async function writePdf(pages: readonly PressPage[], { title, language, inks }: Metadata): Promise<Uint8Array> {
  const options = {
    font: null,
    autoFirstPage: false,
    bufferPages: true,
    pdfVersion: '1.7',
    objectStreams: true,
    tagged: true,
    displayTitle: true,
    lang: language,
    info: { Title: unseen(title), Creator: 'Kitwright', CreationDate: EPOCH },
  };
  const document = new PDFDocument(options as unknown as PDFKit.PDFDocumentOptions);
  // A print shop takes no annotations.
  const contents = pages.map(({ items, trim }) => flatten(items).filter(({ item }) => !trim || item.kind !== 'link'));
  const writer = {
    document,
    inks,
    text: new TextPainter(document),
    images: new ImagePainter(document),
    structure: new Structure(document),
    navigation: new Navigation(contents),
  };
  for (const [page, { width, height, trim, panels = [] }] of pages.entries()) {
    document.addPage({ size: [width, height], margin: 0 });
    // The Tab key follows the structure tree.
    Object.assign(document.page.dictionary.data, { Tabs: 'S' });
    if (trim) setBoxes(document.page, trim);
    paintPage(contents[page] ?? [], page, writer);
    for (const { window, items } of panels) {
      document.save().rect(window.x, window.y, window.width, window.height).clip();
      paintPage(flatten(items), page, writer);
      document.restore();
    }
  }
  writer.navigation.write(document);
  writer.text.embedFonts();
  if (!writer.structure.isEmpty) (document as unknown as { appendXML(xml: string): void }).appendXML(PDF_UA);
  document.end();
  return buffer(document);
}

interface Writer {
  readonly document: PDFKit.PDFDocument;
  readonly inks: Inks | undefined;
  readonly text: TextPainter;
  readonly images: ImagePainter;
  readonly structure: Structure;
  readonly navigation: Navigation;
}

function paintPage(content: readonly Placed[], page: number, writer: Writer): void {
  const { document, text, images, structure, navigation } = writer;
  const live = new Set(
    content.flatMap(({ item }) => (item.kind === 'link' && navigation.has(item.to) ? item.tag : [])),
  );
  // A link that leads nowhere in this file is plain text.
  const owner = (tag?: Tag): Tag | undefined => (tag?.role === 'Link' && !live.has(tag) ? tag.parent : tag);
  const state = new GraphicsState(writer.inks);
  for (const placed of content) {
    const { item, matrix, tag } = placed;
    switch (item.kind) {
      case 'text':
        structure.mark(tag ?? owner(item.tag) ?? 'artifact');
        document.addContent(text.operators(item, matrix, state));
        break;
      case 'link':
        if (tag !== 'artifact' && navigation.has(item.to)) {
          const parent = structure.node(tag ? { role: 'Link', parent: tag } : item.tag);
          navigation.link({ ...item, page, bounds: boundsOf(placed) ?? item, parent });
        }
        break;
      case 'image':
        structure.mark(tag ?? 'artifact');
        images.paint(item, matrix);
        break;
      case 'node':
        if (!tag) structure.node(item.tag);
        break;
      case 'anchor':
        break;
      default:
        structure.mark(tag ?? 'artifact');
        document.addContent(shapeOperators(item, matrix, state));
    }
  }
  structure.close();
}
