import type { Facts } from '../analysis/facts.ts';
import type { SolveOptions } from '../analysis/solve.ts';
import { type Diagnostic, diagnostic, fails, inFileOrder } from '../diagnostics/diagnostic.ts';
import { UsageError } from '../diagnostics/usage.ts';
import type { InputFile } from '../input/read.ts';
import { createKit } from '../kit/kit.ts';
import { PIECE_NAMES, PIECES, type PieceName } from '../kit/pieces.ts';
import { faultsOf } from '../layout/faults.ts';
import type { FontFile } from '../layout/frame.ts';
import { writePdf } from '../pdf/write.ts';
import { TemplateError } from '../template/document.ts';
import { inEdition } from '../theme/editions.ts';
import type { PaperName } from '../theme/paper.ts';
import { createTheme } from '../theme/theme.ts';
import { createWords } from '../theme/words.ts';
import type { Assets } from './assets.ts';
import { check, planOf } from './check.ts';
import type { Typeset } from './press.ts';
import { type PrintOptions, printingOf } from './printing.ts';
import { typeset } from './typeset.ts';

export interface BuildOptions extends SolveOptions, PrintOptions {
  /** By default the scenario's first. */
  readonly plan?: string;
  /** By default `a4`. */
  readonly paper?: PaperName;
  /** Sets all text at 14 pt or more. */
  readonly largePrint?: boolean;
  /** Leaves out tints, colour and decoration. */
  readonly lowInk?: boolean;
  /** Fonts for characters that the shipped ones lack, tried in order. */
  readonly fonts?: readonly FontFile[];
  /** By default every piece. */
  readonly only?: readonly PieceName[];
  /** Whether a warning stops the build. */
  readonly strict?: boolean;
}

export interface KitFile {
  readonly piece: PieceName;
  /** Within the kit's folder. */
  readonly path: string;
  readonly pages: number;
  readonly bytes: Uint8Array;
}

export interface Built {
  readonly diagnostics: Diagnostic[];
  /** Absent where a diagnostic stopped the build. */
  readonly files?: readonly KitFile[];
  /** The id of the plan that the files are for, in a scenario that has plans. */
  readonly plan?: string;
}

export interface Composed {
  readonly diagnostics: Diagnostic[];
  readonly composition?: {
    readonly plan?: string;
    readonly language: string;
    readonly pieces: ReadonlyMap<PieceName, Typeset>;
  };
}

/** From a scenario file to the frames of its pieces. */
export function compose(file: InputFile, assets: Assets, options: BuildOptions = {}): Composed {
  const printing = printingOf(options);
  if (options.only?.includes('calibration') && printing.backs.kind !== 'duplex')
    throw new UsageError('the calibration sheet tests duplex backs: add `--backs duplex`');
  const { solved, diagnostics: all } = check(file, options);
  if (!solved) return { diagnostics: all };
  const { scenario, source } = solved;
  const plan = planOf(scenario, options.plan);
  // A false claim is an error in any plan; the other plans' warnings are not about this kit.
  const diagnostics = all.filter((found) => found.severity === 'error' || (found.plan ?? plan.id) === plan.id);
  if (fails(diagnostics, options.strict)) return { diagnostics };

  const kit = createKit({ scenario, plan }, solved.facts.get(plan) as Facts, createWords());
  const { paper = 'a4', fonts = [] } = options;
  const theme = inEdition(createTheme({ paper, extraFonts: fonts.map(({ name }) => name) }), options);
  const font = (name: string): FontFile => fonts.find((each) => each.name === name) ?? assets.font(name);
  try {
    const pieces = typeset(kit, theme, { ...assets, font }, options.only ?? PIECE_NAMES, printing);
    const faults = faultsOf(
      [...pieces.values()].flatMap(({ pages }) => pages),
      source,
    );
    if (faults.length > 0) return { diagnostics: inFileOrder([...diagnostics, ...faults]) };
    return { diagnostics, composition: { plan: plan.id, language: scenario.language, pieces } };
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    const { file: name = file.name, line = 1, column = 1 } = error.where;
    return {
      diagnostics: [
        ...diagnostics,
        diagnostic('template', error.message, { file: name, line, column }, { hint: error.hint }),
      ],
    };
  }
}

/** From a scenario file to the bytes of its PDFs. Nothing is read or written. */
export async function build(file: InputFile, assets: Assets, options: BuildOptions = {}): Promise<Built> {
  const { composition, diagnostics } = compose(file, assets, options);
  if (!composition) return { diagnostics };
  const files: KitFile[] = [];
  for (const piece of PIECE_NAMES) {
    const { title, pages } = composition.pieces.get(piece) ?? {};
    if (title === undefined || !pages) continue;
    const bytes = await writePdf(pages, { title: title.replace(/[\s\p{Cc}]+/gu, ' '), language: composition.language });
    files.push({ piece, path: PIECES[piece].path, pages: pages.length, bytes });
  }
  return { diagnostics, files, plan: composition.plan };
}
