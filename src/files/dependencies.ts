import { dirname, join } from 'node:path';
import { pathFault } from '../input/beside.ts';
import { readInput } from '../input/read.ts';
import { picturesNamedIn } from '../scenario/pictures.ts';
import { scenarioSchema } from '../scenario/schema.ts';
import { readInputFile } from './scenarios.ts';

/** A scenario's own path, then those of the pictures that it names, whether or not they exist yet. None of those is read. */
export function dependenciesOf(path: string): string[] {
  const { understood } = readInput(readInputFile(path), scenarioSchema);
  const named = understood ? picturesNamedIn(understood.draft).filter(({ file }) => !pathFault(file)) : [];
  return [...new Set([path, ...named.map(({ file }) => join(dirname(path), file))])];
}
