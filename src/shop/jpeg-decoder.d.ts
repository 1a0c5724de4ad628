/** pdf.js ships this part without types. */
declare module 'pdfjs-dist/legacy/image_decoders/pdf.image_decoders.mjs' {
  export class JpegImage {
    readonly width: number;
    readonly height: number;
    parse(bytes: Uint8Array): void;
    /** The samples as a PDF reader gets them, before the image's `Decode` array. */
    getData(options: { width: number; height: number; isSourcePDF: true }): Uint8ClampedArray;
  }
}
