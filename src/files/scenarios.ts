import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../diagnostics/usage.ts';
import type { InputFile } from '../input/read.ts';
import { attempt } from './trouble.ts';

export function readInputFile(path: string): InputFile {
  return { name: path, content: attempt('read', path, () => readFileSync(path)) };
}

/** The files named, with each folder replaced by the scenarios that lie directly in it. */
export function scenarioPaths(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    if (!attempt('read', path, () => statSync(path)).isDirectory()) return path;
    const names = attempt('read', path, () => readdirSync(path)).filter((name) => /^[^.].*\.ya?ml$/i.test(name));
    if (names.length === 0) throw new UsageError(`${path} holds no .yaml or .yml file`);
    return names.sort().map((name) => join(path, name));
  });
}
