import { lstatSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { PIECE_NAMES, type PieceName } from '../kit/pieces.ts';
import { createManifest, MANIFEST, type Manifest, type OutputFile, readManifest, sha256 } from './manifest.ts';
import { replaceFiles } from './replace.ts';

/**
 * Writes the files of the `rebuilt` pieces and the manifest, all or none.
 * What the last manifest lists for those pieces and is no longer made is removed, unless it has been changed since.
 */
export function writeKit(
  folder: string,
  files: readonly OutputFile[],
  rebuilt: readonly PieceName[],
  options: Manifest['options'],
): void {
  const before = readManifest(folder);
  // Many file systems ignore case.
  const written = new Set([MANIFEST, ...files.map(({ path }) => path.toLowerCase())]);
  const others = (before?.files ?? []).filter(
    (entry) => !written.has(entry.path.toLowerCase()) && isIntact(folder, entry),
  );
  const whole = PIECE_NAMES.every((piece) => rebuilt.includes(piece));
  const stale = others.filter(({ piece }) => (piece ? rebuilt.includes(piece) : whole));
  const kept = others
    .filter((entry) => !stale.includes(entry))
    .map((entry) => ({ ...entry, options: entry.options ?? before?.options }));
  const manifest = Buffer.from(`${JSON.stringify(createManifest(files, options, kept), null, 2)}\n`);
  const stalePaths = new Set(stale.map(({ path }) => path));
  replaceFiles(folder, [...files, { path: MANIFEST, bytes: manifest }], [...stalePaths]);
}

/** Whether an entry names a plain file inside the folder, by way of no link, that is as Kitwright wrote it. */
function isIntact(folder: string, entry: Manifest['files'][number]): boolean {
  if (entry.path.split(/[/\\]/).some((part) => /^\.{0,2}$/.test(part))) return false;
  try {
    const path = join(realpathSync(folder), entry.path);
    return realpathSync(path) === path && lstatSync(path).isFile() && sha256(readFileSync(path)) === entry.sha256;
  } catch {
    return false;
  }
}
