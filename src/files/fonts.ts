import type { FontFile } from '../layout/frame.ts';
import { faceOf } from '../layout/text/font-file.ts';
import { readBytes } from './trouble.ts';

/** A font that the user names. One that cannot be printed with is a `UsageError`. */
export function readFontFile(path: string): FontFile {
  const font = { name: path, bytes: readBytes(path) };
  faceOf(font);
  return font;
}
