import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { attempt } from './trouble.ts';

/** Followed by the id of the process that is writing. */
const STAGE = '.kitwright-';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Writes some files of a folder and removes others, so that all of it happens or none.
 * Everything that takes room on the disk comes first; then only renames are left, and each can be undone.
 */
export function replaceFiles(
  folder: string,
  files: readonly { readonly path: string; readonly bytes: Uint8Array }[],
  removed: readonly string[],
): void {
  const stage = join(folder, STAGE + process.pid);
  const undo: (() => void)[] = [];
  const makeFolder = (path: string): void => {
    const first = mkdirSync(path, { recursive: true });
    if (first) undo.push(() => prune(path, dirname(first)));
  };
  // A signal that has a listener cannot end the process in the middle of synchronous work.
  const holdOff = (): void => {};
  for (const signal of SIGNALS) process.on(signal, holdOff);
  try {
    attempt('write', folder, () => {
      makeFolder(folder);
      clearAbandoned(folder);
      mkdirSync(stage);
      undo.push(() => rmSync(stage, { recursive: true }));
    });
    const moves = files.map(({ path, bytes }, index) => {
      const [target, fresh, spare] = [join(folder, path), join(stage, `new-${index}`), join(stage, `old-${index}`)];
      attempt('write', target, () => {
        makeFolder(dirname(target));
        writeFileSync(fresh, bytes, { flush: true });
        if (existsSync(target)) copyFileSync(target, spare);
      });
      return { target, fresh, spare };
    });
    for (const [index, path] of removed.entries()) {
      const [target, spare] = [join(folder, path), join(stage, `stale-${index}`)];
      attempt('remove', target, () => renameSync(target, spare));
      undo.push(() => renameSync(spare, target));
    }
    for (const { target, fresh, spare } of moves) {
      attempt('write', target, () => renameSync(fresh, target));
      undo.push(() => (existsSync(spare) ? renameSync(spare, target) : rmSync(target)));
    }
    quietly(() => rmSync(stage, { recursive: true }));
    for (const path of removed) quietly(() => prune(dirname(join(folder, path)), folder));
  } catch (error) {
    for (const step of undo.reverse()) quietly(step);
    throw error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, holdOff);
  }
}

/** Clears up after builds that were killed outright. */
function clearAbandoned(folder: string): void {
  for (const name of readdirSync(folder).filter((each) => each.startsWith(STAGE))) {
    const id = name.slice(STAGE.length);
    if (/^[1-9]\d*$/.test(id) && !isAnotherProcess(Number(id))) rmSync(join(folder, name), { recursive: true });
  }
}

function isAnotherProcess(id: number): boolean {
  try {
    return id !== process.pid && process.kill(id, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes `path` and its parents below `base`. It throws at the first that is not empty. */
function prune(path: string, base: string): void {
  for (let each = resolve(path); each !== resolve(base); each = dirname(each)) rmdirSync(each);
}

/** For tidying up, where a failure must hide neither the result nor the first error. */
function quietly(step: () => void): void {
  try {
    step();
  } catch {}
}
