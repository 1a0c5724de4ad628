import type { Route } from '../../analysis/facts.ts';
import type { Game, State, Step } from '../../rules/game.ts';
import { replay } from '../../rules/play.ts';
import { legalSteps } from '../../rules/steps.ts';

/** A play so far. Its route is always legal. */
export interface Playthrough {
  readonly game: Game;
  readonly route: Route;
}

export function stateOf({ game, route }: Playthrough): State {
  return replay(game, route).state;
}

/** The steps on offer, in the order in which they are numbered. */
export function menuOf(play: Playthrough): Step[] {
  return legalSteps(play.game, stateOf(play));
}
