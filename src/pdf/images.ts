import type { ImageItem } from '../layout/frame.ts';
import type { Matrix } from '../layout/walk.ts';

/** Embeds each picture once, however often it is painted. */
export class ImagePainter {
  private readonly opened = new Map<string, Buffer>();

  constructor(private readonly document: PDFKit.PDFDocument) {}

  paint({ image, x, y, width, height }: ImageItem, matrix: Matrix): void {
    const { document } = this;
    const opened =
      this.opened.get(image.digest) ??
      (document as unknown as { openImage(bytes: Uint8Array): Buffer }).openImage(image.bytes);
    this.opened.set(image.digest, opened);
    document
      .save()
      .transform(...matrix)
      .image(opened, x, y, { width, height })
      .restore();
  }
}
