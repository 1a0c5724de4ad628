import type { FontFile } from '../layout/frame.ts';
import { isCollection, unusableFont } from '../layout/text/font-file.ts';
import { postScriptName } from '../layout/text/shape.ts';
import { literal } from './syntax.ts';
import { trueTypeSubset } from './truetype.ts';

/** The parts of pdfkit's embedded font that painting shaped glyphs needs. pdfkit is pinned because they are private. */
interface Embedded {
  readonly id: string;
  readonly scale: number;
  readonly font: {
    readonly directory: { readonly tables: Record<string, { offset: number; length: number } | undefined> };
    getGlyph(id: number): { advanceWidth: number };
  };
  readonly subset: { readonly glyphs: number[]; includeGlyph(id: number): number; encode(): Uint8Array };
  readonly widths: number[];
  readonly unicode: number[][];
  ref(): unknown;
  finalize(): void;
}

export interface Code {
  /** As it stands in a literal string. */
  readonly bytes: string;
  /** In ems. */
  readonly width: number;
}

/** Parsing a font is slow, so every document shares what the first one parsed. */
const parsed = new WeakMap<FontFile, unknown>();

/** The subset of a font that one document holds. pdfkit embeds it; layout has chosen its glyphs. */
export class Subset {
  private readonly embedded: Embedded;
  private readonly codes = new Map<number, Map<string, Code>>();

  constructor(
    private readonly document: PDFKit.PDFDocument,
    private readonly file: FontFile,
  ) {
    const known = parsed.get(file) as Uint8Array | undefined;
    this.reading(() =>
      !known && isCollection(file)
        ? document.font(file.bytes, postScriptName(file))
        : document.font(known ?? file.bytes),
    );
    this.embedded = (document as unknown as { _font: Embedded })._font;
    parsed.set(file, this.embedded.font);
  }

  /** Its name among the resources of the current page. */
  resource(): string {
    const { id } = this.embedded;
    this.document.page.fonts[id] ??= this.embedded.ref();
    return id;
  }

  /** A glyph gets one code for each text that it stands for, so that copying gives back what was typed. */
  code(id: number, text: string): Code {
    let code = this.codes.get(id)?.get(text);
    if (!code) {
      const { subset, unicode, widths, font, scale } = this.embedded;
      const first = subset.includeGlyph(id);
      const index = unicode[first] ? subset.glyphs.push(id) - 1 : first;
      const width = this.reading(() => font.getGlyph(id).advanceWidth * scale);
      widths[index] = width;
      unicode[index] = [...text].map((character) => character.codePointAt(0) ?? 0);
      code = { bytes: literal(index), width: width / 1000 };
      this.codes.set(id, (this.codes.get(id) ?? new Map<string, Code>()).set(text, code));
    }
    return code;
  }

  embed(): void {
    const { subset } = this.embedded;
    if (!this.table('CFF ')) subset.encode = () => trueTypeSubset((tag) => this.table(tag), subset.glyphs);
    this.reading(() => this.embedded.finalize());
  }

  private table(tag: string): Buffer | undefined {
    const { buffer, byteOffset } = this.file.bytes;
    const table = this.embedded.font.directory.tables[tag];
    return table && Buffer.from(buffer, byteOffset + table.offset, table.length);
  }

  /** Damage deep in a font shows only when that part is read. */
  private reading<Result>(read: () => Result): Result {
    try {
      return read();
    } catch (error) {
      throw unusableFont(this.file, `it is damaged (${(error as Error).message})`);
    }
  }
}
