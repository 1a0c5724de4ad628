import type { SolveOptions } from '../analysis/solve.ts';
import type { House } from '../house/house.ts';
import type { PieceName } from '../kit/pieces.ts';
import type { FontFile } from '../layout/frame.ts';
import type { PaperName } from '../theme/paper.ts';
import type { PrintOptions } from './printing.ts';

export interface BuildOptions extends SolveOptions, PrintOptions {
  /** By default the scenario's first. */
  readonly plan?: string;
  /** A publisher's style, from `openHouse`. The other options win over its defaults. */
  readonly house?: House;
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
