import type { Orientation } from '../input/images/image.ts';
import { packedRows } from '../input/images/png.ts';
import type { Image, ImageItem } from '../layout/frame.ts';
import type { Matrix } from '../layout/walk.ts';
import { clip, matrixOperands } from './syntax.ts';

const COLOUR_SPACES = { grey: 'DeviceGray', rgb: 'DeviceRGB', cmyk: 'DeviceCMYK' } as const;

/** From PDF's image space, where the first stored row is at y = 1, to an upright unit square with y downward. */
const UPRIGHT: Readonly<Record<Orientation, Matrix>> = {
  1: [1, 0, 0, -1, 0, 1],
  2: [-1, 0, 0, -1, 1, 1],
  3: [-1, 0, 0, 1, 1, 0],
  4: [1, 0, 0, 1, 0, 0],
  5: [0, 1, -1, 0, 1, 0],
  6: [0, 1, 1, 0, 0, 0],
  7: [0, -1, 1, 0, 0, 1],
  8: [0, -1, -1, 0, 1, 1],
};

/**
 * Embeds each picture once, however often it is painted. pdfkit's own `image` would look for the orientation in
 * metadata that is gone by now, and would unpack a transparent PNG again for every file.
 */
export class ImagePainter {
  private readonly embedded = new Map<string, { name: string; object: PDFKit.PDFKitReference }>();

  constructor(private readonly document: PDFKit.PDFDocument) {}

  operators(item: ImageItem, matrix: Matrix): string {
    const { image, x, y, width, height } = item;
    const { document, embedded } = this;
    const { name, object } = embedded.get(image.digest) ?? { name: `I${embedded.size + 1}`, object: this.embed(image) };
    embedded.set(image.digest, { name, object });
    document.page.xobjects[name] = object;
    const scale = Math.max(width / image.width, height / image.height);
    const [across, down] = [image.width * scale, image.height * scale];
    const placement = matrixOperands([across, 0, 0, down, x + (width - across) / 2, y + (height - down) / 2]);
    const upright = matrixOperands(UPRIGHT[image.orientation]);
    return `q ${matrixOperands(matrix)} cm ${clip(item)} ${placement} cm ${upright} cm/${name} Do Q\n`;
  }

  private embed(image: Image): PDFKit.PDFKitReference {
    const { format, bytes, mask, colourSpace } = image;
    const [Width, Height] = image.orientation > 4 ? [image.height, image.width] : [image.width, image.height];
    const predictor = { Predictor: 15, Colors: colourSpace === 'grey' ? 1 : 3, Columns: Width };
    const object = this.document.ref({
      Type: 'XObject',
      Subtype: 'Image',
      Width,
      Height,
      BitsPerComponent: 8,
      ColorSpace: COLOUR_SPACES[colourSpace],
      ...(format === 'png' ? { Filter: 'FlateDecode', DecodeParms: predictor } : { Filter: 'DCTDecode' }),
      ...(image.inverted && { Decode: [1, 0, 1, 0, 1, 0, 1, 0] }),
      ...(mask && { SMask: this.embed({ ...image, bytes: mask, mask: undefined, colourSpace: 'grey' }) }),
    });
    object.end(format === 'png' ? packedRows(bytes) : bytes);
    return object;
  }
}
