import { type Budget, MOST_HELD } from '../budget.ts';
import { listsOf } from '../model/board.ts';
import { after, endingIn, GOES_ON, type Machine, openingOf, type Rule, stepsIn } from './machine.ts';
import { keyOf, passes, type Words } from './words.ts';

/** Every state of a game and every step between two, nearest to the opening first. */
export interface Chart {
  readonly states: readonly Words[];
  readonly edges: readonly Edge[];
  /** The steps that name an ending are here and not among the `edges`, which spares a third of the states. */
  readonly finishes: readonly Finish[];
  /** For each of the model's actions, the states in which it is allowed. Strolls have none. */
  readonly allowed: readonly (readonly number[])[];
}

export interface Edge {
  /** Positions in `states`. */
  readonly from: number;
  readonly to: number;
  readonly rule: Rule;
}

/** Some states, and perhaps one more step from any of them. */
export interface Stops {
  readonly states: readonly number[];
  readonly step?: Rule;
}

/** One way for play to end. Without a step, an event has ended it in these states. */
export interface Finish extends Stops {
  /** A position in the scenario's endings. */
  readonly ending: number;
}

/** Visits every state, unless the budget runs out first. */
export function chartOf(machine: Machine, budget: Budget): Chart | undefined {
  const opening = openingOf(machine, budget);
  const states = [opening];
  const edges: Edge[] = [];
  const ended = listsOf<number>(machine.model.game.scenario.endings.length);
  const allowed = listsOf<number>(machine.model.actions.length);
  const seen = new Map([[keyOf(opening), 0]]);
  for (let from = 0; from < states.length; from++) {
    if (budget.left() <= 0 || (40 + 3 * opening.length) * states.length + 10 * edges.length > MOST_HELD)
      return undefined;
    const words = states[from] as Words;
    const steps = stepsIn(machine, words);
    if (!steps) {
      ended[endingIn(machine, words)]?.push(from);
      continue;
    }
    const before = edges.length;
    for (let index = 0; index < steps.length; index++) {
      const rule = steps[index] as Rule;
      if (!passes(rule.test, words)) continue;
      allowed[rule.action.source.index]?.push(from);
      if (rule.ending !== GOES_ON) continue;
      const next = after(machine, words, rule, budget);
      const key = keyOf(next);
      let to = seen.get(key);
      if (to === undefined) {
        to = states.push(next) - 1;
        seen.set(key, to);
      }
      edges.push({ from, to, rule });
    }
    budget.spend(machine.ticks.state + machine.ticks.step * (edges.length - before));
  }
  const exits = [...new Set(machine.steps.flat())].filter(({ ending }) => ending !== GOES_ON);
  const finishes = [
    ...ended.map((states, ending) => ({ states, step: undefined, ending })),
    ...exits.map((step) => ({ states: allowed[step.action.source.index] as number[], step, ending: step.ending })),
  ];
  return { states, edges, finishes, allowed };
}

/**
 * Repeats a pass over the edges until it says that nothing changed, or gives false if the budget runs out first. The
 * passes go in turn forwards and backwards through the edges, so that a long chain is crossed in one or two.
 */
export function settle(edges: readonly Edge[], budget: Budget, pass: (edges: readonly Edge[]) => boolean): boolean {
  for (let order = edges; budget.left() > 0; order = order.toReversed()) {
    budget.spend(3 * edges.length);
    if (!pass(order)) return true;
  }
  return false;
}
