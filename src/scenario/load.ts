import { type Diagnostic, fails, inFileOrder } from '../diagnostics/diagnostic.ts';
import { type InputFile, readInput } from '../input/read.ts';
import type { Source } from '../input/source.ts';
import { resolve } from './resolve.ts';
import type { Scenario } from './scenario.ts';
import { type Authored, scenarioSchema } from './schema.ts';
import { validate } from './validate.ts';

export interface Loaded {
  readonly scenario: Scenario;
  readonly source: Source;
}

/** Reports every mistake in a file. `loaded` is there when none of them is an error. */
export function loadScenario(file: InputFile): { loaded?: Loaded; diagnostics: Diagnostic[] } {
  const { understood, diagnostics: shape } = readInput(file, scenarioSchema);
  if (!understood) return { diagnostics: inFileOrder(shape) };
  const { draft, source } = understood;
  const diagnostics = inFileOrder([...shape, ...validate(draft, source)]);
  // A draft without errors lacks nothing.
  return fails(diagnostics)
    ? { diagnostics }
    : { loaded: { scenario: resolve(draft as Authored), source }, diagnostics };
}
