import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The path of something that ships with Kitwright. */
export function shipped(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export const VERSION: string = JSON.parse(readFileSync(shipped('package.json'), 'utf8')).version;
