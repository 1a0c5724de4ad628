import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, isAbsolute, join, relative, sep } from 'node:path';
import { UsageError } from '../diagnostics/usage.ts';
import { nearest } from '../diagnostics/wording.ts';
import { isFaithful, textOf } from '../input/decode.ts';
import type { TemplateFile } from '../template/compile.ts';
import type { Templates } from '../template/render.ts';
import { readInputFile } from './scenarios.ts';
import { attempt } from './trouble.ts';

export const EXTENSION = '.hbs';

/** The paths, within a folder, of its templates and those of the folders directly in it. Going no deeper, it cannot be led in a circle. */
export function templatePaths(folder: string): string[] {
  return namesIn(folder)
    .flatMap((name) =>
      isFolder(join(folder, name)) ? namesIn(join(folder, name)).map((inner) => `${name}/${inner}`) : name,
    )
    .filter((path) => path.endsWith(EXTENSION));
}

export function templatesIn(folder: string): Map<string, TemplateFile> {
  return new Map(
    templatePaths(folder).map((path) => [path.slice(0, -EXTENSION.length), readTemplate(join(folder, path), folder)]),
  );
}

/** The name most like this one, whichever folder either lies in. */
export function nearestTemplate(name: string, templates: Templates): string | undefined {
  const keys = [...templates.keys()];
  const bare = keys.map((key) => basename(key));
  return keys[bare.indexOf(nearest(basename(name), bare) ?? '')];
}

/** Editors and file managers leave hidden files about. */
function namesIn(folder: string): string[] {
  return attempt('read', folder, () => readdirSync(folder))
    .filter((name) => !name.startsWith('.'))
    .sort();
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function readTemplate(path: string, folder: string): TemplateFile {
  const inner = attempt('read', path, () => relative(realpathSync(folder), realpathSync(path)));
  if (inner.startsWith(`..${sep}`) || isAbsolute(inner))
    throw new UsageError(`cannot read ${path}: a link leads out of ${folder}; put a copy there`);
  if (!statSync(path).isFile()) throw new UsageError(`cannot read ${path}: it is not a plain file`);
  const file = readInputFile(path);
  const text = textOf(file);
  isFaithful(file, text, (_code, message, _where, hint) => {
    throw new UsageError(`cannot read ${path}: ${message}; ${hint}`);
  });
  return { name: path, text };
}
