import type { Budget } from '../budget.ts';
import type { Action, Plan } from '../model/board.ts';
import { type Chart, type Edge, type Stops, settle } from './chart.ts';
import type { Rule } from './machine.ts';

/** The plan of the lowest price to one of some stops that is wanted, if any is. */
export type Cheapest = (among: readonly Stops[], isWanted: (state: number, step?: Rule) => boolean) => Plan | undefined;

const UNPRICED = -1;

export function cheapestOf({ states, edges }: Chart, budget: Budget): Cheapest | undefined {
  const prices = states.map((_, state): number => (state === 0 ? 0 : UNPRICED));
  /** For each state, the last step of the cheapest play to it. */
  const last = new Array<Edge | undefined>(states.length);
  // The first pass meets the edges in the order in which they were found, so none starts from an unpriced state.
  const settled = settle(edges, budget, (order) => {
    let changed = false;
    for (let index = 0; index < order.length; index++) {
      const edge = order[index] as Edge;
      const price = (prices[edge.from] as number) + edge.rule.action.source.price;
      const known = prices[edge.to] as number;
      if (price >= known && known !== UNPRICED) continue;
      prices[edge.to] = price;
      last[edge.to] = edge;
      changed = true;
    }
    return changed;
  });
  if (!settled) return undefined;

  return (among, isWanted) => {
    let best: { readonly state: number; readonly step?: Rule; readonly price: number } | undefined;
    for (const { states, step } of among) {
      const toll = step?.action.source.price ?? 0;
      for (let index = 0; index < states.length; index++) {
        const state = states[index] as number;
        const price = (prices[state] as number) + toll;
        if ((!best || price < best.price) && isWanted(state, step)) best = { state, step, price };
      }
      budget.spend(5 * states.length);
    }
    if (!best) return undefined;
    const plan: Action[] = best.step ? [best.step.action] : [];
    for (let edge = last[best.state]; edge; edge = last[edge.from]) plan.push(edge.rule.action);
    return plan.reverse();
  };
}
