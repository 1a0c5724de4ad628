import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import type { InputFile } from '../input/read.ts';

/** A house that nothing can be built in. */
export class BrokenHouse extends Error {
  constructor(
    readonly file: InputFile,
    readonly diagnostics: readonly Diagnostic[],
  ) {
    super(`${file.name} has errors`);
  }
}
