import { type Diagnostic, diagnostic, fails } from '../diagnostics/diagnostic.ts';
import type { Source } from '../input/source.ts';
import { faultsOf } from '../layout/faults.ts';
import { TemplateError } from '../template/document.ts';
import type { Typeset } from './press.ts';

/** Typesets something, and gives its pieces back only if every template made sense and every word can be printed. */
export function proofread<Name>(
  source: Source,
  typeset: () => ReadonlyMap<Name, Typeset>,
): { pieces?: ReadonlyMap<Name, Typeset>; diagnostics: Diagnostic[] } {
  try {
    const pieces = typeset();
    const diagnostics = faultsOf(
      [...pieces.values()].flatMap(({ pages }) => pages),
      source,
    );
    return fails(diagnostics) ? { diagnostics } : { pieces, diagnostics };
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    const { file = source.key([]).file, line = 1, column = 1 } = error.where;
    return { diagnostics: [diagnostic('template', error.message, { file, line, column }, { hint: error.hint })] };
  }
}
