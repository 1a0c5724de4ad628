import { readFileSync } from 'node:fs';
import type { FontFile } from '../layout/frame.ts';
import { attempt } from './trouble.ts';

/** A font that the user names. */
export function readFontFile(path: string): FontFile {
  return { name: path, bytes: attempt('read', path, () => readFileSync(path)) };
}
