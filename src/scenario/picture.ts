import type { Position } from '../diagnostics/diagnostic.ts';
import { BadImage, type Image } from '../input/images/image.ts';
import { imageOf } from '../input/images/read.ts';

/** A checked image with its text equivalent. */
export interface Picture {
  readonly image: Image;
  readonly alt: string;
  /** Where a file names it, for warnings about how it prints. */
  readonly origin?: Position;
}

export interface PictureProblem {
  readonly code: 'bad-picture' | 'picture-file';
  /** Worded to follow the file's name: "is damaged: …". */
  readonly message: string;
  readonly hint: string;
}

export function pictureOf(
  bytes: Uint8Array,
  alt: string,
  origin?: Position,
): { picture: Picture } | { problem: PictureProblem } {
  try {
    return { picture: { image: imageOf(bytes), alt, origin } };
  } catch (error) {
    if (!(error instanceof BadImage)) throw error;
    return { problem: { code: 'bad-picture', message: error.message, hint: error.hint } };
  }
}
