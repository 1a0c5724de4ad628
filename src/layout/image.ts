import { createHash } from 'node:crypto';
import type { Image } from './frame.ts';

export function imageOf(bytes: Uint8Array): Image {
  return { bytes, digest: createHash('sha256').update(bytes).digest('hex') };
}
