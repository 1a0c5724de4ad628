import { grouped } from '../../diagnostics/wording.ts';
import { BadImage, damaged } from './image.ts';

/** docs/pictures.md lists these, and a test holds it to them. */
export const PICTURE_LIMITS = {
  bytes: 30_000_000,
  /** A JPEG is copied into the PDF as it is; a PNG has to be unpacked. */
  jpegPixels: 110_000_000,
  pngPixels: 20_000_000,
  /** Of all the pictures of one scenario. */
  allBytes: 300_000_000,
  allPngPixels: 200_000_000,
} as const;

/** Judges a picture by its header, before anything is unpacked. */
export function checkSize(width: number, height: number, limit: number): void {
  if (width === 0 || height === 0) throw damaged('it has no width or no height');
  if (width * height > limit)
    throw new BadImage(
      `is ${grouped(width)} × ${grouped(height)} pixels, which is more than ${grouped(limit)} in all`,
      'scale it down: 2,000 pixels across are enough for a cover',
    );
}
