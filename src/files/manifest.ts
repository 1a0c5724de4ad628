import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import type { KitFile } from '../build/build.ts';
import { PIECE_NAMES } from '../kit/pieces.ts';
import { VERSION } from './package.ts';

export const MANIFEST = 'manifest.json';

const options = z.record(z.string(), z.json());

const manifestSchema = z.object({
  format: z.literal(1),
  tool: z.literal('kitwright'),
  version: z.string(),
  options,
  files: z.array(
    z.object({
      piece: z.enum(PIECE_NAMES),
      path: z.string(),
      pages: z.int(),
      sha256: z.string(),
      /** Only on a file that `--only` left in place after a build with other options. */
      options: options.optional(),
    }),
  ),
});

export type Manifest = z.infer<typeof manifestSchema>;

export function sha256(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** A folder's manifest, or nothing where it has none that Kitwright wrote. */
export function readManifest(folder: string): Manifest | undefined {
  try {
    return manifestSchema.parse(JSON.parse(readFileSync(join(folder, MANIFEST), 'utf8')));
  } catch {
    return undefined;
  }
}

/** `kept` are the entries of an earlier build that this one leaves alone. */
export function createManifest(
  files: readonly KitFile[],
  used: Manifest['options'],
  kept: Manifest['files'],
): Manifest {
  const entries = [
    ...files.map(({ piece, path, pages, bytes }) => ({ piece, path, pages, sha256: sha256(bytes) })),
    ...kept.map((entry) => ({
      ...entry,
      options: JSON.stringify(entry.options) === JSON.stringify(used) ? undefined : entry.options,
    })),
  ];
  entries.sort((a, b) => PIECE_NAMES.indexOf(a.piece) - PIECE_NAMES.indexOf(b.piece));
  return { format: 1, tool: 'kitwright', version: VERSION, options: used, files: entries };
}
