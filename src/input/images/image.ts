/** EXIF's numbers for how stored pixels are turned and mirrored. 1 is upright; from 5 on, rows become columns. */
export type Orientation = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;

/** Checked pixels, in a form that a PDF can hold without decoding them again. */
export interface Image {
  readonly format: 'png' | 'jpeg';
  /** A file of that format with no metadata. A PNG is opaque, not interlaced, and has 8 bits a channel. */
  readonly bytes: Uint8Array;
  /** The opacity of each pixel, as a grey PNG of the same kind. Absent where all are opaque. */
  readonly mask?: Uint8Array;
  /** Equal for images that look alike because they are stored alike. */
  readonly digest: string;
  /** In pixels, once it stands upright. */
  readonly width: number;
  readonly height: number;
  readonly colourSpace: 'grey' | 'rgb' | 'cmyk';
  /** Whether it is CMYK stored in Adobe's way, with 0 for full ink. */
  readonly inverted?: boolean;
  readonly orientation: Orientation;
}

/** An image whose width and height are still those of its stored pixels. */
export type Stored = Omit<Image, 'digest'>;

/** Ends the reading of an image. The message follows the file's name. */
export class BadImage extends Error {
  constructor(
    message: string,
    readonly hint: string,
  ) {
    super(message);
  }
}

export function damaged(how: string): BadImage {
  return new BadImage(`is damaged: ${how}`, 'copy it again, or export it afresh from an image editor');
}

export const CUT_SHORT = 'the file ends before the picture does';
export const BAD_HEADER = 'its header makes no sense';
export const GARBLED = 'its pixels cannot be unpacked';
export const INCOMPLETE = 'some of its pixels are missing';
