import { type Diagnostic, fails } from '../diagnostics/diagnostic.ts';
import { type InputFile, readInput } from '../input/read.ts';
import type { Source } from '../input/source.ts';
import { type Pictures, readPictures } from './pictures.ts';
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
  let pictures: Pictures = new Map();
  const { understood, diagnostics } = readInput(file, scenarioSchema, (draft, source, report) => {
    validate(draft, source, report);
    pictures = readPictures(file, draft, source, report);
  });
  if (!understood || fails(diagnostics)) return { diagnostics };
  // A draft without errors lacks nothing.
  return {
    loaded: { scenario: resolve(understood.draft as Authored, pictures), source: understood.source },
    diagnostics,
  };
}
