import { type Budget, MOST_HELD } from '../budget.ts';
import { type Action, ANYWHERE, after, ENDED, type Plan, type Position, reachOf } from '../model/board.ts';
import { meets } from '../model/guard.ts';
import type { Answer } from '../model/question.ts';
import { type Aim, branchingOf } from './branching.ts';
import { createQueue } from './queue.ts';
import type { Slice } from './slice.ts';
import { createVisited, type Standing } from './visited.ts';

/** An action still to be tried, or the one that led to a node. */
interface Branch {
  readonly from: Node;
  readonly action: Action;
}

interface Node extends Standing {
  readonly via?: Branch;
  readonly price: number;
}

/** Finds a plan over a slice's own actions, or shows that there is none. */
export function search(slice: Slice, budget: Budget, aim: Aim = 'any'): Answer {
  if (meets(slice.goal, slice.start.values)) return [];
  const branch = branchingOf(slice, aim, budget);
  const visited = createVisited(slice, budget);
  const queue = createQueue<Branch>();
  let held = 0;

  function expand({ values, zone }: Position, via?: Branch): void {
    const reach = reachOf(slice, { values, zone });
    const from: Node = { values, zone, reach, via, price: via ? via.from.price + via.action.source.price : 0 };
    visited.add(from);
    held += 40 + values.length + reach.length;
    branch(from, from.price, (action, rank) => {
      queue.push({ from, action }, rank);
      held += 7;
    });
  }

  if (slice.start.zone !== ENDED) expand(slice.start);
  for (let via = queue.pop(); via; via = queue.pop()) {
    if (budget.left() <= 0 || held > MOST_HELD) return null;
    const next = after(slice, via.from, via.action);
    budget.spend(40 + next.values.length + 4 * slice.events.length);
    if (meets(slice.goal, next.values)) return planTo(via);
    if (next.zone === ENDED) continue;
    if (!visited.covers(next)) expand(next, via);
    for (const zone of cutOff(slice, via, next)) {
      const there = { values: next.values, zone };
      if (!visited.covers(there)) expand(there, { from: via.from, action: { ...via.action, at: zone } });
    }
  }
  return false;
}

/** The zones that a choice of `anywhere` has just closed the way to. It could have been made in any of them instead. */
function cutOff(slice: Slice, { from, action }: Branch, next: Position): number[] {
  if (action.at !== ANYWHERE || action.to !== ANYWHERE || from.reach.length === 1) return [];
  const reach = reachOf(slice, next);
  return from.reach.filter((zone) => !reach.includes(zone));
}

function planTo(last: Branch): Plan {
  const plan: Action[] = [];
  for (let branch: Branch | undefined = last; branch; branch = branch.from.via) plan.push(branch.action);
  return plan.reverse();
}
