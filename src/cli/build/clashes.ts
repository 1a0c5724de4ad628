import { join } from 'node:path';
import { UsageError } from '../../diagnostics/usage.ts';
import { readInputFile } from '../../files/scenarios.ts';
import { folderName } from './job.ts';

/** Refuses, before anything is written, two scenarios whose kits would share a folder. */
export function refuseClashes(paths: readonly string[], out: string, plan: string | undefined): void {
  if (paths.length < 2) return;
  const writers = new Map<string, string>();
  for (const path of paths) {
    const name = nameOf(path, plan);
    if (name === undefined) continue;
    // Many file systems ignore case.
    const key = name.normalize('NFC').toLowerCase();
    const other = writers.get(key);
    if (other !== undefined)
      throw new UsageError(`${other} and ${path} would both write ${join(out, name)}: rename one`);
    writers.set(key, path);
  }
}

/** A scenario that will fail writes no folder. Its failure is reported in its turn. */
function nameOf(path: string, plan: string | undefined): string | undefined {
  try {
    const name = folderName(plan === undefined ? { name: path, content: '' } : readInputFile(path), plan);
    return typeof name === 'string' ? name : undefined;
  } catch {
    return undefined;
  }
}
