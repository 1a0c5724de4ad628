import { statSync } from 'node:fs';

/** Milliseconds between looks. */
const PAUSE = 40;

/**
 * Calls `onChange` at once, and again whenever one of `paths()` has changed and then held still for a moment.
 * It polls by name, since events follow a file and not its name: they miss a save by renaming, a folder that comes
 * back and a network drive. Gives a function that stops it.
 */
export function watch(paths: () => readonly string[], onChange: () => Promise<void>): () => void {
  const stamps = (): string => paths().map(stampOf).join('\n');
  let seen = stamps();
  let handled: string | undefined;
  let stopped = false;
  const look = async (): Promise<void> => {
    if (stopped) return;
    const now = stamps();
    if (now === seen && now !== handled) {
      handled = now;
      await onChange();
    }
    seen = now;
    setTimeout(look, PAUSE);
  };
  setImmediate(look);
  return () => {
    stopped = true;
  };
}

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
    return [path, ino, size, mtimeNs, ctimeNs].join(' ');
  } catch {
    return path;
  }
}
