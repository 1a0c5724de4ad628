import type { IconName } from '../../theme/icons.ts';
import type { Phrase } from '../../theme/phrase.ts';

export type FlowchartDrawing = ClockStrip;

/** One clock with what happens along it. Without spaces, it lists the events that hang on no clock. */
export interface ClockStrip {
  readonly family: 'flowchart';
  readonly kind: 'clock';
  readonly alt: string;
  readonly name: string;
  /** In the order in which the clock runs. */
  readonly spaces: readonly Space[];
  readonly notes: readonly ClockNote[];
}

export interface Space {
  /** Absent for a stretch of a long clock in which nothing happens. */
  readonly value: number | undefined;
  readonly start: boolean;
  /** Whether a note begins to hold here. */
  readonly marked: boolean;
}

export interface ClockNote {
  /** The space that it is about. */
  readonly value: number | undefined;
  readonly icon: IconName;
  readonly text: Phrase;
}
