import { cached } from '../../common/memo.ts';
import type { Budget } from '../budget.ts';
import { type Action, isMove, listsOf, type Plan } from '../model/board.ts';
import { rangesOf } from '../model/guard.ts';
import { type Fares, faresOf } from './fares.ts';
import type { Slice } from './slice.ts';
import { DOWN, directionOf, UP } from './wants.ts';

/** A slice, indexed for looking ahead. Its actions, walks and events are all "deeds", known by their number. */
export interface Survey {
  readonly slice: Slice;
  /** The slice's actions come first, under the same numbers. */
  readonly deeds: Plan;
  readonly numbers: readonly number[];
  /** For each slot, the deeds that can raise it and lower it; for each zone, those that enter it. */
  readonly raisers: readonly (readonly number[])[];
  readonly lowerers: readonly (readonly number[])[];
  readonly entries: readonly (readonly number[])[];
  /** The deeds that leave each zone, and `ANYWHERE`, for another. */
  readonly exits: ReadonlyMap<number, readonly number[]>;
  /** For each deed, whether it can happen only once. */
  readonly once: readonly boolean[];
  readonly stocks: readonly Stock[];
  /** The number of tests and effects in all. */
  readonly size: number;
}

/** A counter that some action spends. */
export interface Stock {
  readonly slot: number;
  /** The least that the goal accepts. */
  readonly floor: number;
  /** For each deed, what it certainly takes, and the most that it can give over a whole play. */
  readonly costs: readonly number[];
  readonly gains: readonly number[];
  /** For each deed, the least that must be left when it is taken, if that is more than it needs to pay; else 0. */
  readonly deadlines: readonly number[];
  /** Where it is paid for moving between zones: the fares, and `costs` less those of the moves. */
  readonly tolls?: { readonly fares: Fares; readonly others: readonly number[] };
}

export function surveyOf(slice: Slice, budget: Budget): Survey {
  const deeds = slice.actions.concat(...slice.walks, slice.events);
  const raisers = listsOf<number>(slice.min.length);
  const lowerers = listsOf<number>(slice.min.length);
  const entries = listsOf<number>(slice.walks.length);
  const exits = new Map<number, number[]>();
  const spentSlots = new Set<number>();
  let size = slice.min.length + rangesOf(slice.goal).length;
  deeds.forEach((action, deed) => {
    const { guard, effects, at, to, source } = action;
    size += 1 + rangesOf(guard).length + effects.length;
    if (isMove(action)) {
      entries[to]?.push(deed);
      cached(exits, at, () => []).push(deed);
    }
    for (const effect of effects) {
      const direction = directionOf(slice, effect);
      if (direction & UP) raisers[effect.slot]?.push(deed);
      if (direction & DOWN) lowerers[effect.slot]?.push(deed);
      if (effect.kind === 'add' && effect.amount < 0 && source.step) spentSlots.add(effect.slot);
    }
  });
  const once = deeds.map(({ spent }) => spent >= 0 && lowerers[spent]?.length === 0);
  /** The least that a counter can hold while a flag is off, where an event turns the flag on for good as it falls. */
  const lastMoment = (counter: number, flag: number): number => {
    let least = 0;
    for (const deed of lowerers[flag]?.length || slice.max[flag] === 0 ? [] : (raisers[flag] as number[])) {
      const { guard, spent, source } = deeds[deed] as Action;
      const [, limit] = guard.ranges;
      if (source.step || slice.start.values[spent] || guard.ranges.length + guard.either.length > 2) continue;
      if (limit?.slot === counter && limit.low === -Infinity) least = Math.max(least, limit.high + 1);
    }
    return least;
  };
  const stocks = [...spentSlots].map((slot): Stock => {
    let floor = slice.min[slot] as number;
    for (const range of slice.goal.ranges) if (range.slot === slot) floor = Math.max(floor, range.low);
    const costs = deeds.map(() => 0);
    const gains = costs.slice();
    deeds.forEach(({ effects, source }, deed) => {
      for (const effect of effects) {
        if (effect.slot !== slot) continue;
        if (directionOf(slice, effect) & UP)
          gains[deed] = effect.kind === 'add' && once[deed] ? effect.amount : Infinity;
        else if (effect.kind === 'add' && source.step) costs[deed] = -effect.amount;
      }
    });
    const deadlines = deeds.map(({ guard, source }, deed) => {
      let least = 0;
      for (const range of source.step ? guard.ranges : [])
        least = Math.max(least, range.slot === slot ? range.low : range.high === 0 ? lastMoment(slot, range.slot) : 0);
      return least > (slice.min[slot] as number) + (costs[deed] as number) ? least : 0;
    });
    const others = deeds.map((action, deed) => (isMove(action) ? 0 : (costs[deed] as number)));
    const isToll = others.some((cost, deed) => cost !== costs[deed]);
    const tolls = isToll ? { fares: faresOf(deeds, exits, costs, slice.walks.length, budget), others } : undefined;
    return { slot, floor, costs, gains, deadlines, tolls };
  });
  return { slice, deeds, numbers: [...deeds.keys()], raisers, lowerers, entries, exits, once, stocks, size };
}
