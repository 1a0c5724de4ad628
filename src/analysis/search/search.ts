import type { Budget } from '../budget.ts';
import { type Action, after, ENDED, isOpen, type Plan, type Position, reachOf } from './board.ts';
import { eagernessOf } from './eager.ts';
import { meets } from './guard.ts';
import { guessOf, perishables } from './guess.ts';
import { landmarksOf } from './landmarks.ts';
import { outlookOf, surveyOf } from './outlook.ts';
import type { Answer } from './question.ts';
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

/** How many numbers one search may hold, whatever its budget: about 300 MB. */
const MOST_HELD = 30_000_000;

/** Finds a plan over a slice's own actions, or shows that there is none. A `cheap` one takes longer than `any`. */
export function search(slice: Slice, budget: Budget, aim: 'any' | 'cheap' = 'any'): Answer {
  if (meets(slice.goal, slice.start.values)) return [];
  const { actions } = slice;
  const survey = surveyOf(slice);
  const visited = createVisited(slice, budget);
  const queue = createQueue<Branch>();
  let traits: { eagerness: ReturnType<typeof eagernessOf>; perishable: boolean[] } | undefined;
  let held = 0;
  budget.spend(400 + 12 * survey.size);

  /** Whether the action changes more than its own mark, and leaves the group able to walk back. */
  function isProgress(node: Node, action: Action): boolean {
    const isNews = action.effects.some(({ slot, amount }) => slot !== action.spent && node.values[slot] !== amount);
    return isNews && reachOf(slice, after(slice, node, action)).includes(node.zone);
  }

  function expand({ values, zone }: Position, via?: Branch): void {
    const reach = reachOf(slice, { values, zone });
    const from: Node = { values, zone, reach, via, price: via ? via.from.price + via.action.source.price : 0 };
    visited.add(from);
    held += 40 + values.length + reach.length;
    const outlook = outlookOf(survey, values, reach);
    const musts = landmarksOf(survey, outlook);
    budget.spend(150 + 3 * survey.size + 2 * outlook.work + 10 * slice.walks.length);
    if (!musts) return;
    traits ??= { eagerness: eagernessOf(survey), perishable: perishables(survey) };
    const { eagerness, perishable } = traits;
    const open: number[] = [];
    for (let deed = actions.length - 1; deed >= 0; deed--)
      if (isOpen(actions[deed] as Action, values, reach)) open.push(deed);
    const eager = open.findLast(
      (deed) =>
        ((eagerness[deed] === 'free' && aim === 'any') || (eagerness[deed] !== 'never' && musts.has(deed))) &&
        isProgress(from, actions[deed] as Action),
    );
    const rankOf = aim === 'any' ? byDistance() : byPrice(musts);
    for (const deed of eager === undefined ? open : [eager]) {
      queue.push({ from, action: actions[deed] as Action }, rankOf(deed));
      held += 7;
    }

    function byDistance(): (deed: number) => number {
      const { distance, worth } = guessOf(survey, outlook, perishable);
      budget.spend(2 * survey.size);
      return (deed) => distance - (worth[deed] || -1);
    }
    function byPrice(needed: ReadonlySet<number>): (deed: number) => number {
      const priceOf = (deed: number): number => actions[deed]?.source.price ?? 0;
      const least = [...needed].reduce((sum, deed) => sum + priceOf(deed), from.price);
      return (deed) => least + (needed.has(deed) ? 0 : priceOf(deed));
    }
  }

  if (slice.start.zone !== ENDED) expand(slice.start);
  for (let branch = queue.pop(); branch; branch = queue.pop()) {
    if (budget.left() <= 0 || held > MOST_HELD) return null;
    const next = after(slice, branch.from, branch.action);
    budget.spend(40 + next.values.length + 4 * slice.events.length);
    if (meets(slice.goal, next.values)) return planTo(branch);
    if (next.zone !== ENDED && !visited.covers(next)) expand(next, branch);
  }
  return false;
}

function planTo(last: Branch): Plan {
  const plan: Action[] = [];
  for (let branch: Branch | undefined = last; branch; branch = branch.from.via) plan.push(branch.action);
  return plan.reverse();
}
