import { type SolveOptions, solve } from '../../analysis/solve.ts';
import { planOf } from '../../build/check.ts';
import { readInputFile } from '../../files/scenarios.ts';
import { loadScenario } from '../../scenario/load.ts';
import { type ExitCode, sayJson, show } from '../terminal.ts';

interface Options extends SolveOptions {
  readonly plan?: string;
  readonly json?: boolean;
}

export function run(path: string, options: Options): ExitCode {
  const file = readInputFile(path);
  const { loaded, diagnostics } = loadScenario(file);
  show(diagnostics, file);
  if (!loaded) return 1;
  const { scenario } = loaded;
  sayJson(solve({ scenario, plan: planOf(scenario, options.plan) }, options));
  return 0;
}
