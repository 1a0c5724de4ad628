import { grouped } from '../../diagnostics/wording.ts';
import { BadImage, type Image, type Stored } from './image.ts';
import { JPEG_SIGNATURE, readJpeg } from './jpeg.ts';
import { PICTURE_LIMITS } from './limits.ts';
import { PNG_SIGNATURE, readPng } from './png.ts';

/** What people take for a PNG or a JPEG, by how its file begins. */
const OTHERS: readonly (readonly [RegExp, string])[] = [
  [/^$/, 'is empty'],
  [/^version https:\/\/git-lfs/, 'is a Git LFS pointer, not the picture itself'],
  [/^.{4}ftyp/s, 'is a HEIC or AVIF file, not a PNG or a JPEG'],
  [/^RIFF.{4}WEBP/s, 'is a WebP file, not a PNG or a JPEG'],
];

/** Goes by a file's content, whatever its name. Throws `BadImage`. */
export function imageOf(bytes: Uint8Array): Image {
  const stored = storedIn(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const { width, height, orientation, mask = '' } = stored;
  // Loaded here, as most scenarios have no picture.
  const { createHash } = process.getBuiltinModule('node:crypto');
  const digest = createHash('sha256').update(stored.bytes).update(mask).update(String(orientation)).digest('hex');
  return { ...stored, ...(orientation > 4 && { width: height, height: width }), digest };
}

function storedIn(file: Buffer): Stored {
  if (file.length > PICTURE_LIMITS.bytes)
    throw new BadImage(`is larger than ${grouped(PICTURE_LIMITS.bytes)} bytes`, 'scale it down, or save it as a JPEG');
  const begins = (signature: Buffer): boolean => file.subarray(0, signature.length).equals(signature);
  if (begins(PNG_SIGNATURE)) return readPng(file);
  if (begins(JPEG_SIGNATURE)) return readJpeg(file);
  const start = file.toString('latin1', 0, 32);
  const what = OTHERS.find(([pattern]) => pattern.test(start))?.[1] ?? 'is not a PNG or a JPEG';
  throw new BadImage(what, 'save the picture as a PNG or a JPEG: renaming its file is not enough');
}
