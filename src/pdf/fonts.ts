import type { FontFile, Glyph, TextItem } from '../layout/frame.ts';
import type { Matrix } from '../layout/walk.ts';

/** The parts of pdfkit's embedded font that painting shaped glyphs needs. pdfkit is pinned because they are private. */
interface EmbeddedFont {
  readonly id: string;
  readonly scale: number;
  readonly font: { getGlyph(id: number): { advanceWidth: number } };
  readonly subset: { readonly glyphs: number[]; includeGlyph(id: number): number };
  readonly widths: number[];
  readonly unicode: number[][];
  ref(): unknown;
}

interface Encoding {
  readonly embedded: EmbeddedFont;
  readonly codes: Map<string, { readonly hex: string; readonly width: number }>;
}

/** Parsing a font is slow, so every document shares what the first one parsed. */
const parsed = new WeakMap<FontFile, unknown>();

/** What a glyph that only helps another one copies as: nothing that shows. */
const SILENT = '\u200b';

export function number(value: number): string {
  return String(Math.round(value * 100) / 100);
}

/** Paints runs that layout has shaped; pdfkit only subsets and embeds their fonts. */
export class GlyphPainter {
  private readonly encodings = new Map<FontFile, Encoding>();

  constructor(private readonly document: PDFKit.PDFDocument) {}

  paint({ x, y, font, size, glyphs }: TextItem, [a, b, c, d, e, f]: Matrix): void {
    const encoding = this.encodingOf(font);
    const { id } = encoding.embedded;
    this.document.page.fonts[id] ??= encoding.embedded.ref();

    let shown = '[<';
    let rise = 0;
    let pending = 0;
    for (const glyph of glyphs) {
      const { hex, width } = this.encode(encoding, glyph);
      if (glyph.dy !== rise) shown += `>] TJ ${number(glyph.dy * size)} Ts [<`;
      rise = glyph.dy;
      const kern = pending - glyph.dx * 1000;
      shown += Math.abs(kern) > 0.01 ? `>${number(kern)}<${hex}` : hex;
      pending = width + (glyph.dx - glyph.advance) * 1000;
    }
    const placement = [
      ...[a, b, -c, -d].map((each) => Math.round(each * 1e4) / 1e4),
      number(a * x + c * y + e),
      number(b * x + d * y + f),
    ];
    this.document.addContent(
      `BT /${id} ${number(size)} Tf ${placement.join(' ')} Tm ${shown}>] TJ${rise ? ' 0 Ts' : ''} ET`,
    );
  }

  private encodingOf(font: FontFile): Encoding {
    let encoding = this.encodings.get(font);
    if (!encoding) {
      this.document.font((parsed.get(font) ?? font.bytes) as Uint8Array);
      const embedded = (this.document as unknown as { _font: EmbeddedFont })._font;
      parsed.set(font, embedded.font);
      encoding = { embedded, codes: new Map() };
      this.encodings.set(font, encoding);
    }
    return encoding;
  }

  /** A glyph gets one code for each text that it stands for, so that copying gives back what was typed. */
  private encode({ embedded, codes }: Encoding, { id, text }: Glyph): { hex: string; width: number } {
    const key = `${id} ${text}`;
    let entry = codes.get(key);
    if (!entry) {
      const first = embedded.subset.includeGlyph(id);
      const code = embedded.unicode[first] ? embedded.subset.glyphs.push(id) - 1 : first;
      entry = {
        hex: code.toString(16).padStart(4, '0'),
        width: embedded.font.getGlyph(id).advanceWidth * embedded.scale,
      };
      embedded.widths[code] = entry.width;
      embedded.unicode[code] = [...(text || SILENT)].map((character) => character.codePointAt(0) ?? 0);
      codes.set(key, entry);
    }
    return entry;
  }
}
