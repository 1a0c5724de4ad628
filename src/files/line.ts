import { existsSync, realpathSync, statSync } from 'node:fs';
import { UsageError } from '../diagnostics/usage.ts';
import { scenarioPaths } from './scenarios.ts';

/**
 * The scenarios that some files and folders stand for, less the house file.
 * A path that leads nowhere stays in the list, to fail when its turn comes.
 */
export function linePaths(paths: readonly string[], house: string | undefined): string[] {
  const real = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path);
  const left = house === undefined ? undefined : real(house);
  const scenarios = paths
    .flatMap((path) => (existsSync(path) && statSync(path).isDirectory() ? scenarioPaths([path]) : path))
    .filter((path) => real(path) !== left);
  if (scenarios.length === 0) throw new UsageError(`there is no scenario to build: ${house} is the house file`);
  return scenarios;
}
