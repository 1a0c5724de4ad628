import type { Facts } from './analysis/facts.ts';
import { solve as solveGame, solveVerdicts } from './analysis/solve.ts';
import { type Built, build as buildWith } from './build/build.ts';
import { check as checkFile, planOf } from './build/check.ts';
import type { BuildOptions } from './build/options.ts';
import type { Diagnostic } from './diagnostics/diagnostic.ts';
import { inHouse, openHouse as openWithPaths } from './files/house.ts';
import type { House } from './house/house.ts';
import type { InputFile } from './input/read.ts';
import { loadScenario } from './scenario/load.ts';

export type { KitFile } from './build/build.ts';
export type { Step } from './diagnostics/diagnostic.ts';
export { UsageError } from './diagnostics/usage.ts';
export type { PieceName } from './kit/pieces.ts';
export type { BuildOptions, Built, Diagnostic, Facts, House, InputFile };

/** Everything that is wrong with a scenario, in any of its plans. */
export function check(file: InputFile, options?: Pick<BuildOptions, 'budget'>): { diagnostics: Diagnostic[] } {
  return { diagnostics: checkFile(file, { ...options, solver: solveVerdicts }).diagnostics };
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
export function build(file: InputFile, given: BuildOptions = {}): Promise<Built> {
  const { assets, options } = inHouse(given);
  return buildWith(file, assets, options);
}

/** Reads a house file, or a shipped look by its name. `house` is there when no diagnostic is an error. */
export function openHouse(path: string): { diagnostics: Diagnostic[]; house?: House } {
  const { diagnostics, house } = openWithPaths(path);
  return { diagnostics, house };
}
