import type { Facts } from './analysis/facts.ts';
import { solve as solveGame } from './analysis/solve.ts';
import { type Built, build as buildWith } from './build/build.ts';
import { check as checkFile, planOf } from './build/check.ts';
import type { BuildOptions } from './build/options.ts';
import type { Diagnostic } from './diagnostics/diagnostic.ts';
import { shippedAssets } from './files/assets.ts';
import type { InputFile } from './input/read.ts';
import { loadScenario } from './scenario/load.ts';

export type { KitFile } from './build/build.ts';
export type { Step } from './diagnostics/diagnostic.ts';
export { UsageError } from './diagnostics/usage.ts';
export type { PieceName } from './kit/pieces.ts';
export type { BuildOptions, Built, Diagnostic, Facts, InputFile };

/** Everything that is wrong with a scenario, in any of its plans. */
export function check(file: InputFile, options?: Pick<BuildOptions, 'budget'>): { diagnostics: Diagnostic[] } {
  return { diagnostics: checkFile(file, options).diagnostics };
}

/** What is proved of one plan. There are `facts` for any file that can be understood, false claims included. */
export function solve(
  file: InputFile,
  options: Pick<BuildOptions, 'budget' | 'plan'> = {},
): { diagnostics: Diagnostic[]; facts?: Facts } {
  const { loaded, diagnostics } = loadScenario(file);
  if (!loaded) return { diagnostics };
  const { scenario } = loaded;
  return { diagnostics, facts: solveGame({ scenario, plan: planOf(scenario, options.plan) }, options) };
}

/** The PDFs of a scenario's kit. Nothing is written to disk. */
export function build(file: InputFile, options?: BuildOptions): Promise<Built> {
  return buildWith(file, shippedAssets(), options);
}
