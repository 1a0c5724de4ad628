import { begin } from '../rules/play.ts';
import { byId, isCounter } from '../scenario/scenario.ts';
import { type Phrase, phrase } from '../theme/phrase.ts';
import { type PlanView, planView } from './booklet/plan.ts';
import type { Kit } from './kit.ts';
import { PIECES, type SourcePiece } from './pieces.ts';
import { reference } from './rules/references.ts';

/** Where a piece stands in `kit.pdf`. */
export interface Placement {
  readonly piece: SourcePiece;
  readonly first: number;
  readonly last: number;
}

export interface PrepView {
  readonly pieces: readonly {
    readonly name: string;
    readonly sheets: string;
    readonly audience: string;
    readonly use: string;
  }[];
  readonly plan: PlanView;
  /** Events that fire before the first step. */
  readonly events: readonly Phrase[];
  /** How many markers the counters need. */
  readonly tokens: readonly Phrase[];
  readonly loop: boolean;
}

export function prepView(kit: Kit, placements: readonly Placement[]): PrepView {
  const { scenario, plan, words } = kit;
  return {
    pieces: placements.map(({ piece, first, last }) => ({
      name: words.text(`piece.${piece}`),
      sheets: first === last ? `${first}` : `${first}–${last}`,
      audience: words.text(`prep.audience.${PIECES[piece].audience}`),
      use: words.text(`prep.use.${piece}`),
    })),
    plan: planView(kit, plan),
    events: begin(kit).events.map((id) =>
      phrase(reference(kit, 'event', id), '\u00a0', byId(scenario.events, id).name),
    ),
    tokens: scenario.variables
      .filter(isCounter)
      .map(({ kind, label, max }) =>
        words.phrase('prep.tokens-for', { count: kind === 'clock' ? 1 : max, name: label }),
      ),
    loop: scenario.rounds !== undefined,
  };
}
