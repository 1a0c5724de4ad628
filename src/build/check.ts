import { type Review, review } from '../analysis/review.ts';
import type { SolveOptions } from '../analysis/solve.ts';
import { type Diagnostic, inFileOrder } from '../diagnostics/diagnostic.ts';
import { UsageError } from '../diagnostics/usage.ts';
import { didYouMean } from '../diagnostics/wording.ts';
import type { InputFile } from '../input/read.ts';
import { type Loaded, loadScenario } from '../scenario/load.ts';
import type { Plan, Scenario } from '../scenario/scenario.ts';

export interface Checked {
  readonly diagnostics: Diagnostic[];
  /** There for any file that can be understood, false claims or not. */
  readonly solved?: Loaded & Pick<Review, 'facts'>;
}

/** The first half of the pipeline: load a file, and solve each of its plans. */
export function check(file: InputFile, options: SolveOptions = {}): Checked {
  const { loaded, diagnostics } = loadScenario(file);
  if (!loaded) return { diagnostics };
  const { facts, diagnostics: found } = review(loaded, loaded.scenario.plans, options);
  return { solved: { ...loaded, facts }, diagnostics: inFileOrder([...diagnostics, ...found]) };
}

/** The plan with an id, or the default one. */
export function planOf({ plans }: Scenario, id: string | undefined): Plan {
  const plan = id === undefined ? plans[0] : plans.find((each) => each.id === id);
  if (plan) return plan;
  const hint =
    didYouMean(
      id ?? '',
      plans.flatMap((each) => each.id ?? []),
    ) ?? 'this scenario has no `plans`';
  throw new UsageError(`there is no plan \`${id}\`: ${hint}`);
}
