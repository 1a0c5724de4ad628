import { type Budget, MOST_HELD } from '../budget.ts';
import { type ChoiceSets, MOST_WAYS } from '../facts.ts';
import { type Chart, type Edge, settle } from './chart.ts';

/** Sets of choices as bits, none of them within another. */
type Smallest = readonly number[];

const NONE: Smallest = [];

/** The smallest sets of choices that reach an ending. */
export function waysOf(
  ids: readonly string[],
  { states, edges, finishes }: Chart,
  budget: Budget,
): (ending: number) => ChoiceSets | null {
  const leadingTo = new Array<Smallest>(states.length).fill(NONE).fill([0], 0, 1);
  /** For each state, the last pass in which its sets changed. */
  const changedIn = new Array<number>(states.length).fill(0);
  let pass = 0;
  let held = 0;
  const settled = settle(edges, budget, (order) => {
    const since = pass++;
    let changed = false;
    let allowed = budget.left();
    for (let index = 0; index < order.length && allowed > 0 && held < MOST_HELD; index++) {
      const { from, to, rule } = order[index] as Edge;
      if ((changedIn[from] as number) < since) continue;
      const sets = leadingTo[from] as Smallest;
      const known = leadingTo[to] as Smallest;
      const merged = withAll(known, sets, rule.choice);
      allowed -= 4 + sets.length * merged.length;
      if (merged === known) continue;
      held += 3 * (merged.length - known.length);
      leadingTo[to] = merged;
      changedIn[to] = pass;
      changed = true;
    }
    budget.spend(budget.left() - allowed);
    return changed || allowed <= 0;
  });
  if (!settled || held >= MOST_HELD) return () => null;
  return (ending) => {
    const all = new Set<number>();
    for (const { states, step } of finishes.filter((finish) => finish.ending === ending))
      for (const set of new Set(states.flatMap((state) => leadingTo[state] as Smallest)))
        all.add(set | (step?.choice ?? 0));
    const ways: number[] = [];
    // A subset is never the larger number, so in this order every subset comes before its supersets.
    for (const set of [...all].sort((a, b) => a - b))
      if (!hasSubset(ways, set) && ways.push(set) > MOST_WAYS) return null;
    return ways.map((set) => ids.filter((_, choice) => (set >> choice) & 1));
  };
}

/** The `known` sets and some more, each with a choice added. It is `known` itself if none of them is any use. */
function withAll(known: Smallest, sets: Smallest, choice: number): Smallest {
  let merged = known;
  for (let index = 0; index < sets.length; index++) {
    const set = (sets[index] as number) | choice;
    if (merged === NONE) merged = [set];
    else if (!hasSubset(merged, set)) merged = withOne(merged, set);
  }
  return merged;
}

const withOne = (sets: Smallest, set: number): Smallest => sets.filter((other) => (other & set) !== set).concat(set);

function hasSubset(sets: Smallest, set: number): boolean {
  for (let index = 0; index < sets.length; index++) if (((sets[index] as number) & ~set) === 0) return true;
  return false;
}
