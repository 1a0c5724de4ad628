import { type State, type Step, stateKey } from '../../rules/game.ts';
import { advance, begin, follow } from '../../rules/play.ts';
import { legalSteps } from '../../rules/steps.ts';
import { type Inquiry, meets } from '../coaching/inquiry.ts';
import type { Route, Witnessed } from '../facts.ts';

/**
 * A shortest play after which no full ending can be reached. A step that itself gives the game up, by a choice
 * with an `ending` or by the reset that runs out of rounds, does not count.
 */
export type EarliestLoss =
  | { readonly exists: true; readonly route: Route }
  | { readonly exists: false }
  /** No play of up to `safeSteps` steps loses them; it is `null` where not even the start is proved safe. */
  | { readonly exists: null; readonly safeSteps: number | null };

/** Steps that may be tried or replayed on the default budget. */
const EFFORT = 150_000;

/** `scale` is the budget as a multiple of the default one. */
export function earliestLoss({ game, facts, oracle }: Inquiry, scale: number): EarliestLoss {
  const endings = game.scenario.endings
    .filter(({ id, fallback }) => !fallback && facts.endings[id]?.reachable !== false)
    .map(({ id }) => id);
  if (endings.length === 0) return { exists: true, route: [] };
  const won = meets(game, { endings });
  let effort = EFFORT * scale;
  /** Most steps spoil nothing, so a win that is already known usually still works, and spares the oracle. */
  const winFrom = (state: State, guesses: readonly Route[]): Witnessed => {
    for (const route of guesses) {
      effort -= route.length;
      const end = follow(game, state, route);
      if (end && won(end)) return { exists: true, route };
    }
    return oracle.find({ endings }, state);
  };
  const known = Object.values(facts.endings).flatMap((ending) => (ending.reachable ? [ending.route] : []));
  const queue = [{ state: begin(game).state, route: [] as Route, guesses: known }];
  const seen = new Set(queue.map(({ state }) => stateKey(state)));
  for (const { state, route, guesses } of queue) {
    const win = effort > 0 ? winFrom(state, guesses) : { exists: null };
    if (win.exists === false) return { exists: true, route };
    if (!win.exists) return { exists: null, safeSteps: route.length > 0 ? route.length - 1 : null };
    for (const step of legalSteps(game, state)) {
      effort--;
      const { state: next, events } = advance(game, state, step);
      const key = stateKey(next);
      if (seen.has(key) || (next.ending !== undefined && events.length === 0)) continue;
      seen.add(key);
      queue.push({ state: next, route: [...route, step], guesses: mended(win.route, step) });
    }
  }
  return { exists: false };
}

/** What might still win after a step: the old win less that step, or else the old win after going back. */
function mended(win: Route, step: Step): Route[] {
  const index = win.findIndex((other) => JSON.stringify(other) === JSON.stringify(step));
  return [index < 0 ? win : win.toSpliced(index, 1), ...('go' in step ? [[step, ...win]] : [])];
}
