import { type Action, ANYWHERE } from '../model/board.ts';
import { type Guard, inRange, mayMeet, meets, type Range } from '../model/guard.ts';
import { achievers, type Outlook } from './outlook.ts';
import type { Survey } from './survey.ts';

/** A rough plan, which only decides what the search tries first. */
export interface Guess {
  readonly distance: number;
  /** For each deed, how much nearer it should bring the goal: 0 if it is not in the plan, more if it is urgent. */
  readonly worth: readonly number[];
}

const PLANNED = 1;
const URGENT = 3;

/** For each deed, whether waiting can rule it out: it reads what an event writes, or needs a counter still high. */
export function perishables({ slice, deeds, stocks }: Survey): boolean[] {
  const written = new Set(slice.events.flatMap(({ effects }) => effects.map(({ slot }) => slot)));
  const waits = ({ slot, high }: Range): boolean => written.has(slot) && high < Infinity;
  return deeds.map(
    ({ guard, source }, deed) =>
      !!source.step && (guard.ranges.some(waits) || stocks.some(({ deadlines }) => deadlines[deed])),
  );
}

export function guessOf(survey: Survey, outlook: Outlook, perishable: readonly boolean[]): Guess {
  const { slice, deeds, entries, raisers, stocks } = survey;
  const { values, reach, least, most, depth } = outlook;
  const worth = depth.slice().fill(0);
  let distance = 0;

  const soonest = (group: readonly number[]): number | undefined => {
    let best: number | undefined;
    for (const deed of group)
      if (depth[deed] && (best === undefined || (depth[deed] as number) < (depth[best] as number))) best = deed;
    return best;
  };
  function plan(deed: number | undefined, wanted: number): void {
    if (deed === undefined) return;
    const level = perishable[deed] ? URGENT : wanted;
    if ((worth[deed] as number) >= level) return;
    if (deed < slice.actions.length) distance += level - (worth[deed] as number);
    worth[deed] = level;
    const { guard, at } = deeds[deed] as Action;
    planGuard(guard, level);
    if (at !== ANYWHERE && !reach.includes(at)) plan(soonest(entries[at] as number[]), level);
  }
  const gapOf = ({ slot, low, high }: Range): number =>
    Math.max(0, low - (values[slot] as number), (values[slot] as number) - high);
  const effortOf = ({ ranges, either }: Guard): number =>
    ranges.reduce((sum, range) => {
      const gap = gapOf(range);
      return gap === 0 ? sum : sum + gap + (depth[soonest(achievers(survey, outlook, range)) ?? 0] ?? 0);
    }, either.length);
  function planGuard({ ranges, either }: Guard, level: number): void {
    for (const range of ranges) {
      if (inRange(range, values)) continue;
      distance += gapOf(range) - 1;
      plan(soonest(achievers(survey, outlook, range)), level);
    }
    for (const guards of either) {
      if (guards.some((guard) => meets(guard, values))) continue;
      const possible = guards.filter((guard) => mayMeet(guard, least, most));
      const efforts = possible.map(effortOf);
      const easiest = possible[efforts.indexOf(Math.min(...efforts))];
      if (easiest) planGuard(easiest, level);
    }
  }

  planGuard(slice.goal, PLANNED);
  for (const { slot, floor, costs, gains } of stocks) {
    const shortfall = (): number => {
      let sum = floor - (values[slot] as number);
      for (let deed = 0; deed < worth.length; deed++)
        if (worth[deed]) sum += (costs[deed] as number) - (gains[deed] as number);
      return sum;
    };
    let short = shortfall();
    for (; short > 0; short = shortfall()) {
      const giver = soonest((raisers[slot] as number[]).filter((deed) => !worth[deed]));
      if (giver === undefined) break;
      plan(giver, PLANNED);
    }
    distance += URGENT * Math.max(0, short);
  }
  return { distance, worth };
}
