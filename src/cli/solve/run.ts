import { balanceOf } from '../../analysis/balance/balance.ts';
import { DEFAULT_BUDGET, type SolveOptions, solve } from '../../analysis/solve.ts';
import { planOf } from '../../build/check.ts';
import { readInputFile } from '../../files/scenarios.ts';
import { loadScenario } from '../../scenario/load.ts';
import { withProgress } from '../progress.ts';
import { type ExitCode, say, sayJson, show } from '../terminal.ts';
import { report } from './report.ts';

interface Options extends SolveOptions {
  readonly plan?: string;
  readonly json?: boolean;
}

export function run(path: string, { plan, json, budget = DEFAULT_BUDGET }: Options): ExitCode {
  const file = readInputFile(path);
  const { loaded, diagnostics } = loadScenario(file);
  show(diagnostics, file);
  if (!loaded) return 1;
  const game = { scenario: loaded.scenario, plan: planOf(loaded.scenario, plan) };
  const facts = withProgress(file.name, (onProgress) => solve(game, { budget, onProgress }));
  const balance = balanceOf(game, facts, { budget });
  if (json) sayJson({ ...facts, balance });
  else say(report(game, facts, balance, budget));
  return 0;
}
