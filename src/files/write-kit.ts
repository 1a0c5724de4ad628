import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { KitFile } from '../build/build.ts';
import { PIECES, type PieceName } from '../kit/pieces.ts';
import { createManifest, MANIFEST, type Manifest, readManifest } from './manifest.ts';
import { attempt } from './trouble.ts';

/** Writes the `rebuilt` pieces and the manifest. A rebuilt piece that now has nothing to show is removed. */
export function writeKit(
  folder: string,
  files: readonly KitFile[],
  rebuilt: readonly PieceName[],
  options: Manifest['options'],
): void {
  const before = readManifest(folder);
  const listed = (before?.files ?? []).map((entry) => ({
    ...entry,
    path: PIECES[entry.piece].path,
    options: entry.options ?? before?.options,
  }));
  const kept = listed.filter(({ piece, path }) => !rebuilt.includes(piece) && existsSync(join(folder, path)));
  const manifest = `${JSON.stringify(createManifest(files, options, kept), null, 2)}\n`;
  const outputs = [...files, { path: MANIFEST, bytes: manifest }].map(({ path, bytes }) => ({
    path: join(folder, path),
    bytes,
  }));
  for (const { path, bytes } of outputs) {
    attempt('write', path, () => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(`${path}.part`, bytes);
    });
  }
  for (const { path } of outputs) attempt('write', path, () => renameSync(`${path}.part`, path));
  for (const { piece, path } of listed) {
    if (rebuilt.includes(piece) && !files.some((file) => file.piece === piece))
      rmSync(join(folder, path), { force: true });
  }
}
