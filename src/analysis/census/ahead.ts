import type { Budget } from '../budget.ts';
import { type Chart, type Edge, settle } from './chart.ts';

/** For each state, the endings that can still be reached, as bits. */
export function endingsAhead({ states, edges, finishes }: Chart, budget: Budget): number[] | undefined {
  const ahead = new Array<number>(states.length).fill(0);
  for (const { states, ending } of finishes)
    for (let index = 0; index < states.length; index++) {
      const state = states[index] as number;
      ahead[state] = (ahead[state] as number) | (1 << ending);
    }
  const settled = settle(edges.toReversed(), budget, (order) => {
    let news = 0;
    for (let index = 0; index < order.length; index++) {
      const { from, to } = order[index] as Edge;
      const bits = (ahead[to] as number) & ~(ahead[from] as number);
      if (bits) ahead[from] = (ahead[from] as number) | bits;
      news |= bits;
    }
    return news !== 0;
  });
  return settled ? ahead : undefined;
}
