import type { Budget } from '../budget.ts';
import { type Action, ANYWHERE } from '../model/board.ts';
import { ALWAYS, type Guard, implies, inRange, mayMeet, meets, type Range } from '../model/guard.ts';
import { achievers, type Outlook } from './outlook.ts';
import type { Slice } from './slice.ts';
import type { Stock, Survey } from './survey.ts';
import { travelOf } from './travel.ts';

/** What every plan from a position must include. */
export interface Landmarks {
  readonly musts: ReadonlySet<number>;
  /** One deed out of each. */
  readonly groups: readonly (readonly number[])[];
  /** The least that is paid for getting about, of the stock that pays most. */
  readonly travel: number;
}

/** A plan, or its beginning: it meets a guard, does some deeds, and leaves each stock at its floor or above. */
export interface Stage {
  readonly goal: Guard;
  readonly due: readonly number[];
  readonly floorOf: (stock: Stock) => number;
}

export function wholeOf({ goal }: Slice): Stage {
  return { goal, due: [], floorOf: ({ floor }) => floor };
}

/** For each deadline that some of these deeds have, the part of a plan that must fit in before it. */
export function stagesOf({ slice, stocks }: Survey, musts: ReadonlySet<number>): Stage[] {
  return stocks.flatMap((clock) => {
    const pressed = [...musts].filter((deed) => clock.deadlines[deed]);
    return [...new Set(pressed.map((deed) => clock.deadlines[deed] as number))].map((deadline): Stage => {
      const due = pressed.filter((deed) => (clock.deadlines[deed] as number) >= deadline);
      const floor = deadline - Math.max(...due.map((deed) => clock.costs[deed] as number));
      return { goal: ALWAYS, due, floorOf: (stock) => (stock === clock ? floor : (slice.min[stock.slot] as number)) };
    });
  });
}

/** The landmarks of a stage that includes the `assumed` deeds, or nothing if they show that there can be none. */
export function landmarksOf(
  survey: Survey,
  outlook: Outlook,
  { goal, due, floorOf }: Stage,
  budget: Budget,
  assumed: readonly number[] = [],
): Landmarks | undefined {
  const { deeds, stocks } = survey;
  const { values, reach, least, most, depth } = outlook;
  if (!mayMeet(goal, least, most)) return undefined;
  const musts = new Set<number>();
  const groups: (readonly number[])[] = [];
  const asked = new Set<Range | number>();
  let hopeless = false;
  let travel = 0;

  function needOneOf(group: readonly number[]): void {
    const [first] = group;
    if (first === undefined) hopeless = true;
    if (first === undefined || group.some((deed) => musts.has(deed))) return;
    const { guard, at } = deeds[first] as Action;
    if (group.length === 1) {
      musts.add(first);
      needGuard(guard);
    } else {
      groups.push(group);
      for (const range of guard.ranges)
        if (group.every((deed) => implies((deeds[deed] as Action).guard, range))) needRange(range);
    }
    if (at === ANYWHERE || reach.includes(at) || asked.has(at) || group.some((deed) => deeds[deed]?.at !== at)) return;
    asked.add(at);
    needOneOf(firstEntries(survey, outlook, at, budget));
  }
  function needRange(range: Range): void {
    if (inRange(range, values) || asked.has(range)) return;
    asked.add(range);
    needOneOf(achievers(survey, outlook, range));
  }
  function needGuard({ ranges, either }: Guard): void {
    for (const range of ranges) needRange(range);
    for (const guards of either) if (!guards.some(isMet)) needOneOf([...new Set(guards.flatMap(openers))]);
  }
  const isMet = (guard: Guard): boolean => meets(guard, values);
  /** Deeds of which one must come before a guard that is not met can be. */
  function openers(guard: Guard): number[] {
    if (!mayMeet(guard, least, most)) return [];
    const range = guard.ranges.find((range) => !inRange(range, values));
    if (range) return achievers(survey, outlook, range);
    return guard.either.find((guards) => !guards.some(isMet))?.flatMap(openers) ?? [];
  }
  function checkStock(stock: Stock): void {
    const { slot, costs, gains, tolls } = stock;
    const givers = (survey.raisers[slot] as number[]).filter((deed) => depth[deed]);
    let demand = demandOf(costs, musts, groups);
    if (tolls) {
      const fare = travelOf(survey, outlook, { musts, groups }, tolls.fares, budget);
      if (fare === Infinity) hopeless = true;
      demand = Math.max(demand, fare + demandOf(tolls.others, musts, groups));
      travel = Math.max(travel, fare);
    }
    const balance = (values[slot] as number) - floorOf(stock) - demand;
    if (balance >= 0) return;
    const slack = givers.reduce((sum, deed) => sum + (gains[deed] as number), balance);
    if (slack < 0) hopeless = true;
    for (const deed of givers) if ((gains[deed] as number) > slack) needOneOf([deed]);
    if (givers.reduce((sum, deed) => sum + (musts.has(deed) ? (gains[deed] as number) : 0), balance) < 0)
      needOneOf(givers.filter((deed) => !musts.has(deed)));
  }

  for (const deed of [...due, ...assumed]) needOneOf([deed]);
  needGuard(goal);
  // What one stock needs may cost another, so look again while the landmarks grow.
  for (let known = -1, first = true; known < musts.size && !hopeless; first = false) {
    const before = groups.length;
    known = musts.size;
    for (const stock of stocks) checkStock(stock);
    if (first && groups.length > before) known = -1;
  }
  return hopeless ? undefined : { musts, groups, travel };
}

/** The least that the landmarks take from a stock. No deed is counted twice. */
function demandOf(
  costs: readonly number[],
  musts: ReadonlySet<number>,
  groups: readonly (readonly number[])[],
): number {
  let demand = 0;
  for (const deed of musts) demand += costs[deed] as number;
  if (groups.length === 0) return demand;
  const unclaimed = costs.slice();
  for (const deed of musts) unclaimed[deed] = 0;
  for (const group of groups) {
    const cost = group.reduce((cheapest, deed) => Math.min(cheapest, unclaimed[deed] as number), Infinity);
    for (const deed of group) unclaimed[deed] = (unclaimed[deed] as number) - cost;
    demand += cost;
  }
  return demand;
}

/** The possible deeds that enter a zone from somewhere that can be reached without passing through it. */
function firstEntries(
  { deeds, entries, exits }: Survey,
  { reach, depth }: Outlook,
  zone: number,
  budget: Budget,
): number[] {
  const all = (entries[zone] as number[]).filter((deed) => depth[deed]);
  if (all.length < 2) return all;
  const before = new Set([ANYWHERE, ...reach]);
  for (const near of before) {
    const ways = exits.get(near) ?? [];
    budget.spend(8 + 2 * ways.length);
    for (const deed of ways) {
      const { to } = deeds[deed] as Action;
      if (depth[deed] && to !== zone) before.add(to);
    }
  }
  return all.filter((entry) => before.has((deeds[entry] as Action).at));
}
