import type { Tag } from '../layout/frame.ts';
import { unseen } from './syntax.ts';

type StructureElement = PDFKit.PDFStructureElement;

/** Grows the structure tree as content is painted: a node joins its parent when it is first met. */
export class Structure {
  private readonly nodes = new Map<Tag, StructureElement>();
  private readonly root: StructureElement;
  /** The levels that the templates gave to the headings above this point. */
  private readonly headings: number[] = [];
  private open: Tag | 'artifact' | undefined;

  constructor(private readonly document: PDFKit.PDFDocument) {
    this.root = document.struct('Document');
    document.addStructure(this.root);
  }

  node(tag: Tag): StructureElement {
    let node = this.nodes.get(tag);
    if (!node) {
      const options = { alt: tag.alt && unseen(tag.alt), scope: tag.role === 'TH' ? 'Column' : undefined };
      node = this.document.struct(this.roleOf(tag), options);
      (tag.parent ? this.node(tag.parent) : this.root).add(node);
      this.nodes.set(tag, node);
    }
    return node;
  }

  /** Whether anything has been tagged. */
  get isEmpty(): boolean {
    return this.nodes.size === 0;
  }

  /** A template picks a heading for its look, but in the tree no level may be skipped. */
  private roleOf({ role }: Tag): string {
    const level = Number(/^H(\d)$/.exec(role)?.[1]);
    if (!level) return role;
    while ((this.headings.at(-1) ?? 0) >= level) this.headings.pop();
    return `H${this.headings.push(level)}`;
  }

  /** Marks what is painted from now on. */
  mark(tag: Tag | 'artifact'): void {
    if (tag === this.open) return;
    this.close();
    if (tag === 'artifact') this.document.markContent('Artifact');
    else this.node(tag).add(this.document.markStructureContent(tag.role));
    this.open = tag;
  }

  close(): void {
    if (this.open) this.document.endMarkedContent();
    this.open = undefined;
  }
}
