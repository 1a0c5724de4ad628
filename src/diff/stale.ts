import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { KitFile } from '../build/build.ts';
import { readBytes } from '../files/trouble.ts';
import { PIECES, type PieceName } from '../kit/pieces.ts';
import { comparePdfs } from './files.ts';

/** The paths of the `wanted` pieces that are missing from a kit's folder, left over in it, or unlike a fresh build. */
export async function staleFiles(
  folder: string,
  fresh: readonly KitFile[],
  wanted: readonly PieceName[],
): Promise<string[]> {
  const name = (path: string): string => join(folder, path);
  const present = wanted.map((piece) => PIECES[piece].path).filter((path) => existsSync(name(path)));
  const built = new Map(present.map((path) => [path, readBytes(name(path))]));
  const changes = await comparePdfs(
    { name, pdfs: built },
    { name, pdfs: new Map(fresh.map(({ path, bytes }) => [path, bytes])) },
    false,
  );
  return changes.map(({ path }) => path);
}
