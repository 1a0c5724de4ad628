import { type Cluster, clustersOf, type FontFile, type Glyph, type TextItem } from '../layout/frame.ts';
import { advanceOf } from '../layout/text/shape.ts';
import type { Matrix } from '../layout/walk.ts';
import { Subset } from './fonts.ts';
import { number } from './syntax.ts';

/** Every glyph must stand for something. This is for one whose text another glyph holds, and no reader copies it. */
const SILENT = '\u2060';

/** For a font that lacks a face: the outline added for bold, in ems, and the slope of italic. */
const FEIGNED = { stroke: 0.028, slope: 0.2 };

/** Paints runs that layout has shaped. */
export class TextPainter {
  private readonly subsets = new Map<FontFile, Subset>();

  constructor(private readonly document: PDFKit.PDFDocument) {}

  paint(item: TextItem, [a, b, c, d, e, f]: Matrix): void {
    const { document } = this;
    const { x, y, font, size, colour, feigned } = item;
    const subset = this.subsets.get(font) ?? new Subset(document, font);
    this.subsets.set(font, subset);
    const slope = feigned?.italic ? FEIGNED.slope : 0;
    const turn = [a, b, slope * a - c, slope * b - d].map((each) => number(each, 4)).join(' ');
    const placement = `${turn} ${number(a * x + c * y + e)} ${number(b * x + d * y + f)} Tm`;
    const text = `BT /${subset.resource()} ${number(size)} Tf ${placement} ${shown(item, subset)} ET`;
    if (feigned?.bold) {
      const stroke = FEIGNED.stroke * size * Math.hypot(a, b);
      document.save().strokeColor(colour).lineWidth(stroke).lineJoin('round').addContent(`2 Tr ${text}`).restore();
    } else document.addContent(text);
  }

  embedFonts(): void {
    for (const subset of this.subsets.values()) subset.embed();
  }
}

/** The operators that show a run's glyphs. */
function shown({ glyphs, size, rtl = false }: TextItem, subset: Subset): string {
  let operators = '[<';
  /** Where the next cluster starts, and where the PDF's own pen stands, in ems. */
  let [x, pen] = [0, 0];
  let rise = 0;
  const between = (operator: string): void => {
    operators += `>]TJ ${operator} [<`;
  };
  const show = ({ id, dx, dy }: Glyph, at: number, text: string): void => {
    const { hex, width } = subset.code(id, text || SILENT);
    if (dy !== rise) between(`${number(dy * size)} Ts`);
    const kern = Math.round((pen - at - dx) * 1000);
    operators += kern ? `>${kern}<${hex}` : hex;
    [pen, rise] = [pen - kern / 1000 + width, dy];
  };
  // Readers turn right-to-left text around character by character, even within one glyph's text.
  const stored = (text: string): string => (rtl ? [...text].reverse().join('') : text);

  /**
   * Readers that know ActualText get a cluster's text once, at the place of the glyphs that take up room.
   * The others get its letters from the first glyph and its marks from the first mark.
   */
  const showCluster = (cluster: Cluster): void => {
    const [{ text }] = cluster;
    const spacing = cluster.filter(({ advance }, index) => index === 0 || advance !== 0);
    const marks = cluster.slice(spacing.length);
    const visible = text.replace(/\p{DI}/gu, '');
    const accents = (marks.length > 0 && /(?<=.)\p{Mn}+$/u.exec(visible)?.[0]) || '';
    const span = (part: readonly Glyph[], start: number, actual: string, first: string): void => {
      if (part.length === 0) return;
      between(`/Span<</ActualText<feff${Buffer.from(stored(actual), 'utf16le').swap16().toString('hex')}>>>BDC`);
      let at = start;
      for (const [index, glyph] of part.entries()) {
        show(glyph, at, index === 0 ? stored(first) : '');
        at += glyph.advance;
      }
      between('EMC');
    };
    const end = x + advanceOf(cluster);
    if (rtl) span(marks, end, '', accents);
    span(spacing, x, text, visible.slice(0, visible.length - accents.length));
    if (!rtl) span(marks, end, '', accents);
    x = end;
  };

  for (const cluster of clustersOf(glyphs)) {
    const [glyph] = cluster;
    if (cluster.length > 1 || (glyph.text.length > 1 && /\p{DI}/u.test(glyph.text))) showCluster(cluster);
    else {
      show(glyph, x, stored(glyph.text));
      x += glyph.advance;
    }
  }
  return `${operators}>]TJ${rise ? ' 0 Ts' : ''}`.replaceAll('[<>]TJ', '');
}
