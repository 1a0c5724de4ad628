import { type Action, ANYWHERE, listsOf, type Plan } from './board.ts';
import { mayMeet, type Range, rangesOf } from './guard.ts';
import type { Slice } from './slice.ts';
import { DOWN, directionOf, UP } from './wants.ts';

/** A slice, indexed for looking ahead. Its actions, walks and events are all "deeds", known by their number. */
export interface Survey {
  readonly slice: Slice;
  /** The slice's actions come first, under the same numbers. */
  readonly deeds: Plan;
  /** For each slot, the deeds that can raise it and lower it; for each zone, those that enter it. */
  readonly raisers: readonly (readonly number[])[];
  readonly lowerers: readonly (readonly number[])[];
  readonly entries: readonly (readonly number[])[];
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
}

export function surveyOf(slice: Slice): Survey {
  const deeds = slice.actions.concat(...slice.walks, slice.events);
  const raisers = listsOf<number>(slice.min.length);
  const lowerers = listsOf<number>(slice.min.length);
  const entries = listsOf<number>(slice.walks.length);
  const spentSlots = new Set<number>();
  let size = slice.min.length + rangesOf(slice.goal).length;
  deeds.forEach(({ guard, effects, at, to, source }, deed) => {
    size += 1 + rangesOf(guard).length + effects.length;
    if (to >= 0 && to !== at) entries[to]?.push(deed);
    for (const effect of effects) {
      const direction = directionOf(slice, effect);
      if (direction & UP) raisers[effect.slot]?.push(deed);
      if (direction & DOWN) lowerers[effect.slot]?.push(deed);
      if (effect.kind === 'add' && effect.amount < 0 && source.step) spentSlots.add(effect.slot);
    }
  });
  const once = deeds.map(({ spent }) => spent >= 0 && lowerers[spent]?.length === 0);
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
    return { slot, floor, costs, gains };
  });
  return { slice, deeds, raisers, lowerers, entries, once, stocks, size };
}

/** All that might still happen from a position, if nothing that is gained were ever lost. */
export interface Outlook {
  readonly values: readonly number[];
  readonly reach: readonly number[];
  /** For each slot, bounds on what it can come to hold. */
  readonly least: readonly number[];
  readonly most: readonly number[];
  /** For each deed, the round of looking ahead in which it became possible, from 1; 0 if it never does. */
  readonly depth: readonly number[];
  /** How many deeds were looked at. */
  readonly work: number;
}

export function outlookOf(
  { slice, deeds, once }: Survey,
  values: readonly number[],
  reach: readonly number[],
): Outlook {
  const least = values.slice();
  const most = values.slice();
  // Sums are kept apart, as they also apply on top of a value that is set later.
  const raised = values.map(() => 0);
  const lowered = raised.slice();
  const entered = slice.walks.map(() => false);
  for (const zone of reach) entered[zone] = true;
  const depth = deeds.map(() => 0);
  const waiting = deeds.map((_, deed) => deed);
  let work = 0;
  for (let round = 1; ; round++) {
    const ready: number[] = [];
    let left = 0;
    work += waiting.length;
    for (const deed of waiting) {
      const { at, guard } = deeds[deed] as Action;
      if ((at === ANYWHERE || entered[at]) && mayMeet(guard, least, most)) ready.push(deed);
      else waiting[left++] = deed;
    }
    if (ready.length === 0) return { values, reach, least, most, depth, work };
    waiting.length = left;
    for (const deed of ready) {
      const { to, effects } = deeds[deed] as Action;
      depth[deed] = round;
      if (to >= 0) entered[to] = true;
      for (const { slot, kind, amount } of effects) {
        const min = slice.min[slot] as number;
        const max = slice.max[slot] as number;
        const step = once[deed] ? Math.abs(amount) : max - min;
        if (kind === 'set') {
          most[slot] = Math.max(most[slot] as number, Math.min(max, amount + (raised[slot] as number)));
          least[slot] = Math.min(least[slot] as number, Math.max(min, amount - (lowered[slot] as number)));
        } else if (amount > 0) {
          raised[slot] = Math.min(max, (raised[slot] as number) + step);
          most[slot] = Math.min(max, (most[slot] as number) + step);
        } else {
          lowered[slot] = Math.min(max, (lowered[slot] as number) + step);
          least[slot] = Math.max(min, (least[slot] as number) - step);
        }
      }
    }
  }
}

/** The possible deeds that could bring a slot into a range that it is now outside. */
export function achievers({ deeds, raisers, lowerers }: Survey, { values, depth }: Outlook, range: Range): number[] {
  const { slot, low, high } = range;
  const rising = (values[slot] as number) < low;
  const found: number[] = [];
  for (const deed of (rising ? raisers : lowerers)[slot] as number[]) {
    if (!depth[deed] || found.at(-1) === deed) continue;
    for (const effect of (deeds[deed] as Action).effects) {
      if (effect.slot !== slot || (effect.kind === 'set' && (rising ? effect.amount < low : effect.amount > high)))
        continue;
      found.push(deed);
      break;
    }
  }
  return found;
}
