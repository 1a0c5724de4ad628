import type { Anchor, Rect } from '../layout/frame.ts';

interface Target {
  readonly page: number;
  readonly y: number;
}

interface Link {
  readonly page: number;
  readonly bounds: Rect;
  readonly to: string;
  readonly text: string;
  readonly parent: PDFKit.PDFStructureElement;
}

/** Links and bookmarks, gathered while painting and written once every page exists. No anchor's name reaches the file. */
export class Navigation {
  private readonly targets = new Map<string, Target>();
  private readonly bookmarks: (Target & NonNullable<Anchor['heading']>)[] = [];
  private readonly links: Link[] = [];

  anchor({ name, heading }: Anchor, target: Target): void {
    if (name && !this.targets.has(name)) this.targets.set(name, target);
    if (heading?.bookmark) this.bookmarks.push({ ...heading, ...target });
  }

  link(link: Link): void {
    this.links.push(link);
  }

  write(document: PDFKit.PDFDocument): void {
    for (const { page, bounds, to, text, parent } of this.links) {
      const target = this.targets.get(to);
      if (!target) continue;
      document.switchToPage(target.page);
      const Dest = [document.page.dictionary, 'XYZ', null, document.page.height - target.y, null];
      document.switchToPage(page);
      Object.assign(document.page.dictionary.data, { Tabs: 'S' });
      const options = { Subtype: 'Link', Dest, Contents: new String(text), structParent: parent };
      document.annotate(
        bounds.x,
        bounds.y,
        bounds.width,
        bounds.height,
        options as unknown as PDFKit.Mixins.AnnotationOption,
      );
    }
    const open: { level: number; outline: PDFKit.PDFOutline }[] = [];
    for (const { level, title, page } of this.bookmarks) {
      while ((open.at(-1)?.level ?? -1) >= level) open.pop();
      document.switchToPage(page);
      open.push({ level, outline: (open.at(-1)?.outline ?? document.outline).addItem(title) });
    }
  }
}
