import type { Budget } from '../budget.ts';
import { type Action, ANYWHERE, type Plan } from '../model/board.ts';

/** The least that getting from one zone to another costs of a stock, were every way open; 0 for `ANYWHERE`. */
export type Fares = (from: number, to: number) => number;

/** `exits` and `costs` are by position in `deeds`. Each zone's fares are worked out when they are first asked for. */
export function faresOf(
  deeds: Plan,
  exits: ReadonlyMap<number, readonly number[]>,
  costs: readonly number[],
  zones: number,
  budget: Budget,
): Fares {
  const known: number[][] = [];
  function faresFrom(start: number): number[] {
    const fares = new Array<number>(zones).fill(Infinity);
    fares[start] = 0;
    const waiting = new Set([start, ANYWHERE]);
    for (const near of waiting) {
      waiting.delete(near);
      const ways = exits.get(near) ?? [];
      budget.spend(10 + 3 * ways.length);
      for (const deed of ways) {
        const { to } = deeds[deed] as Action;
        const fare = (near === ANYWHERE ? 0 : (fares[near] as number)) + (costs[deed] as number);
        if (fare >= (fares[to] as number)) continue;
        fares[to] = fare;
        waiting.add(to);
      }
    }
    return fares;
  }
  return (from, to) => {
    if (from === ANYWHERE || to === ANYWHERE) return 0;
    known[from] ??= faresFrom(from);
    return known[from][to] as number;
  };
}
