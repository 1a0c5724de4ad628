import type { SolveOptions } from '../../analysis/solve.ts';
import { check } from '../../build/check.ts';
import { type Diagnostic, fails } from '../../diagnostics/diagnostic.ts';
import { counted } from '../../diagnostics/wording.ts';
import { readInputFile, scenarioPaths } from '../../files/scenarios.ts';
import { withProgress } from '../progress.ts';
import { type ExitCode, say, sayJson, show } from '../terminal.ts';

interface Options extends SolveOptions {
  readonly strict?: boolean;
  readonly json?: boolean;
}

export function run(paths: readonly string[], options: Options): ExitCode {
  const diagnostics = scenarioPaths(paths)
    .map(readInputFile)
    .flatMap((file) => {
      const found = withProgress(file.name, (onProgress) => check(file, { ...options, onProgress })).diagnostics;
      if (!options.json) {
        show(found, file);
        say(`${file.name}: ${tally(found)}`);
      }
      return found;
    });
  if (options.json) sayJson({ diagnostics });
  return fails(diagnostics, options.strict) ? 1 : 0;
}

function tally(diagnostics: readonly Diagnostic[]): string {
  const counts = (['error', 'warning', 'note'] as const).flatMap((severity) => {
    const count = diagnostics.filter((found) => found.severity === severity).length;
    return count > 0 ? counted(count, severity) : [];
  });
  return counts.join(', ') || 'no problems';
}
