import type { ReviewOptions } from '../../analysis/review.ts';
import { type SolveOptions, solveVerdicts } from '../../analysis/solve.ts';
import { check } from '../../build/check.ts';
import { groupedBy } from '../../common/lists.ts';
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
  const reviewing: ReviewOptions = { ...options, solver: solveVerdicts };
  const diagnostics = scenarioPaths(paths)
    .map(readInputFile)
    .flatMap((file) => {
      const { diagnostics: found, solved } = withProgress(file.name, (onProgress) =>
        check(file, { ...reviewing, onProgress }),
      );
      if (!options.json) {
        const shown = onceForAllPlans(found, solved?.scenario.plans.length ?? 1);
        show(shown, file);
        say(`${file.name}: ${tally(shown)}`);
      }
      return found;
    });
  if (options.json) sayJson({ diagnostics });
  return fails(diagnostics, options.strict) ? 1 : 0;
}

/** What is found word for word in every plan is said once, with no plan named. */
function onceForAllPlans(diagnostics: readonly Diagnostic[], plans: number): Diagnostic[] {
  return groupedBy(diagnostics, (found) => JSON.stringify({ ...found, plan: undefined })).flatMap((group) =>
    group.length === plans ? group.slice(0, 1).map((found) => ({ ...found, plan: undefined })) : group,
  );
}

function tally(diagnostics: readonly Diagnostic[]): string {
  const counts = (['error', 'warning', 'note'] as const).flatMap((severity) => {
    const count = diagnostics.filter((found) => found.severity === severity).length;
    return count > 0 ? counted(count, severity) : [];
  });
  return counts.join(', ') || 'no problems';
}
