import type { Orientation } from './image.ts';

const ORIENTATION_TAG = 0x0112;
const ENTRY_BYTES = 12;

/** What a block of EXIF data says of orientation. As in any viewer, one that cannot be read leaves a picture as it is. */
export function orientationIn(exif: Buffer): Orientation {
  const little = exif.toString('latin1', 0, 2) === 'II';
  const read = (at: number, size: number): number =>
    at + size > exif.length ? 0 : little ? exif.readUIntLE(at, size) : exif.readUIntBE(at, size);
  const directory = read(4, 4);
  for (let index = 0; index < read(directory, 2); index++) {
    const entry = directory + 2 + index * ENTRY_BYTES;
    const value = read(entry + 8, 2);
    if (read(entry, 2) === ORIENTATION_TAG && value >= 1 && value <= 8) return value as Orientation;
  }
  return 1;
}
