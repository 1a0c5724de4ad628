import type { Budget } from '../budget.ts';
import type { Position } from '../model/board.ts';
import type { Slice } from './slice.ts';
import { BOTH, DOWN, UP } from './wants.ts';

/** A position, with the zones that can be walked to from it. */
export interface Standing extends Position {
  readonly reach: readonly number[];
}

export interface Visited {
  /** Whether a position that is at least as good has been added. */
  covers(position: Position): boolean;
  add(standing: Standing): void;
}

export function createVisited({ wants, min, max }: Slice, budget: Budget): Visited {
  const slots = wants.map((_, slot) => slot).filter((slot) => wants[slot]);
  const isKey = (slot: number): boolean => wants[slot] === BOTH || (max[slot] as number) - (min[slot] as number) < 2;
  const keys = slots.filter(isKey);
  const graded = slots.filter((slot) => !isKey(slot));
  const buckets = new Map<number, Standing[]>();
  const hashOf = (values: readonly number[]): number => {
    let hash = 0;
    for (const slot of keys) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + (values[slot] as number) + 1;
    return hash & 0x3fffffff;
  };
  const isAsGood = (known: Standing, { values, zone }: Position): boolean => {
    for (const slot of graded) {
      const lead = (known.values[slot] as number) - (values[slot] as number);
      if (wants[slot] === (lead < 0 ? UP : lead > 0 ? DOWN : 0)) return false;
    }
    return known.reach.includes(zone) && keys.every((slot) => known.values[slot] === values[slot]);
  };
  return {
    covers(position) {
      const bucket = buckets.get(hashOf(position.values)) ?? [];
      budget.spend(2 * bucket.length);
      return bucket.some((known) => isAsGood(known, position));
    },
    add(standing) {
      const hash = hashOf(standing.values);
      const bucket = buckets.get(hash);
      buckets.set(hash, bucket ? [standing, ...bucket.filter((known) => !isAsGood(standing, known))] : [standing]);
    },
  };
}
