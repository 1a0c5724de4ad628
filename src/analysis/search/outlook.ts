import { type Action, ANYWHERE, type Effect } from '../model/board.ts';
import { mayMeet, type Range } from '../model/guard.ts';
import type { Survey } from './survey.ts';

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
  { slice, deeds, numbers, once }: Survey,
  values: readonly number[],
  reach: readonly number[],
): Outlook {
  const least = values.slice();
  const most = values.slice();
  // Sums are kept apart, as they also apply on top of a value that is set later.
  const raised = values.slice().fill(0);
  const lowered = raised.slice();
  const entered = new Array<boolean>(slice.walks.length).fill(false);
  for (const zone of reach) entered[zone] = true;
  const depth = new Array<number>(deeds.length).fill(0);
  const waiting = numbers.slice();
  let count = waiting.length;
  let work = 0;
  for (let round = 1; ; round++) {
    const ready: number[] = [];
    let left = 0;
    work += count;
    for (let index = 0; index < count; index++) {
      const deed = waiting[index] as number;
      const { at, guard } = deeds[deed] as Action;
      if ((at === ANYWHERE || entered[at]) && mayMeet(guard, least, most)) ready.push(deed);
      else waiting[left++] = deed;
    }
    if (ready.length === 0) return { values, reach, least, most, depth, work };
    count = left;
    for (const deed of ready) {
      const { to, effects } = deeds[deed] as Action;
      depth[deed] = round;
      if (to >= 0) entered[to] = true;
      for (let index = 0; index < effects.length; index++) {
        const { slot, kind, amount } = effects[index] as Effect;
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
