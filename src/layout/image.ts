import { INCH } from '../theme/paper.ts';
import type { ImageItem } from './frame.ts';
import type { Placed } from './walk.ts';

/** Pixels to the inch, at the size at which an image is printed. */
export function resolutionOf({ item: { image, width, height }, matrix: [a, b] }: Placed<ImageItem>): number {
  return (INCH * Math.min(image.width / width, image.height / height)) / Math.hypot(a, b);
}
