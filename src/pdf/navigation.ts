import type { Anchor, Point, Rect } from '../layout/frame.ts';
import { type Placed, transform } from '../layout/walk.ts';
import { unseen } from './syntax.ts';

interface Target extends Point {
  readonly page: number;
}

interface Link {
  readonly page: number;
  readonly bounds: Rect;
  readonly to: string;
  readonly text: string;
  readonly parent: PDFKit.PDFStructureElement;
}

/** A destination shows this much of the page above its target, in points. */
const HEADROOM = 12;

/** Links and bookmarks, written once every page exists. No anchor's name reaches the file. */
export class Navigation {
  private readonly targets = new Map<string, Target>();
  private readonly bookmarks: (Target & NonNullable<Anchor['heading']>)[] = [];
  private readonly links: Link[] = [];

  constructor(pages: readonly (readonly Placed[])[]) {
    for (const [page, placed] of pages.entries()) {
      for (const { item, matrix, tag } of placed) {
        if (item.kind !== 'anchor' || tag === 'artifact') continue;
        const target = { page, ...transform(matrix, item) };
        if (item.name && !this.targets.has(item.name)) this.targets.set(item.name, target);
        if (item.heading?.bookmark && unseen(item.heading.title)) this.bookmarks.push({ ...item.heading, ...target });
      }
    }
  }

  /** Whether an anchor is in this file. A piece's references to the booklet lead somewhere only in the whole kit. */
  has(anchor: string): boolean {
    return this.targets.has(anchor);
  }

  link(link: Link): void {
    this.links.push(link);
  }

  write(document: PDFKit.PDFDocument): void {
    const destination = ({ page, y }: Target): unknown[] => {
      document.switchToPage(page);
      const { dictionary, height } = document.page;
      return [dictionary, 'XYZ', null, Math.round(Math.min(height, height - y + HEADROOM)), null];
    };
    for (const { page, bounds, to, text, parent } of this.links) {
      const target = this.targets.get(to) as Target;
      const Dest = destination(target);
      document.switchToPage(page);
      const Contents = new String(unseen(text) || target.page + 1);
      const options = { Subtype: 'Link', Dest, Contents, structParent: parent } as object;
      const { x, y, width, height } = bounds;
      document.annotate(Math.round(x), Math.round(y), Math.ceil(width), Math.ceil(height), options);
    }
    const open: { level: number; outline: PDFKit.PDFOutline }[] = [];
    for (const bookmark of this.bookmarks) {
      const { level, title } = bookmark;
      while ((open.at(-1)?.level ?? -1) >= level) open.pop();
      const outline = (open.at(-1)?.outline ?? document.outline).addItem(unseen(title));
      // pdfkit's own destination is a whole page, and a sheet may hold several chapters.
      (outline as unknown as { outlineData: { Dest: unknown } }).outlineData.Dest = destination(bookmark);
      open.push({ level, outline });
    }
  }
}
