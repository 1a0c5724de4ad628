import { type Game, holds, type State, type Step } from '../rules/game.ts';
import { advance, begin } from '../rules/play.ts';
import { legalSteps } from '../rules/steps.ts';
import type { Condition } from '../scenario/condition.ts';
import type { Witnessed } from './facts.ts';
import type { Budget } from './graph.ts';
import { DEFAULT_BUDGET, type SolveOptions } from './solve.ts';

/** What a play should achieve. Every part that is given must hold. */
export interface Goal {
  /** Play has ended in one of these. */
  readonly endings?: readonly string[];
  /** True after the play. */
  readonly when?: Condition;
  /** Choices that the play makes, all of them. */
  readonly made?: readonly string[];
}

/** Answers questions about one game, out of one budget. */
export interface Oracle {
  /** Whether some play achieves the goal. With `from`, the route is the rest of the play, and only it counts as `made`. */
  find(goal: Goal, from?: State): Witnessed;
  /** An oracle for a variation of the game that draws on the same budget. */
  about(game: Game): Oracle;
}

export function createOracle(game: Game, { budget = DEFAULT_BUDGET }: SolveOptions = {}): Oracle {
  return oracleOf(game, { left: budget });
}

function oracleOf(game: Game, budget: Budget): Oracle {
  return {
    about: (other) => oracleOf(other, budget),
    find({ endings, when, made = [] }, from = begin(game).state) {
      const queue = [{ state: from, left: made, route: [] as Step[] }];
      const seen = new Set<string>();
      for (const { state, left, route } of queue) {
        const ended = !endings || endings.some((id) => id === state.ending);
        if (ended && left.length === 0 && holds(game, state, when)) return { exists: true, route };
        for (const step of legalSteps(game, state)) {
          if (budget.left-- <= 0) return { exists: null };
          const next = advance(game, state, step).state;
          const rest = left.filter((id) => !('choose' in step && step.choose === id));
          const key = `${Object.values(next).join(' ')} ${rest}`;
          if (!seen.has(key)) queue.push({ state: next, left: rest, route: [...route, step] });
          seen.add(key);
        }
      }
      return { exists: false };
    },
  };
}
