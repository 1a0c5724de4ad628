import type { Budget } from '../budget.ts';
import { type Action, ENDED, follow, type Plan, perform, withWalks } from '../model/board.ts';
import { inRange, meets, rangesOf } from '../model/guard.ts';
import type { Answer, Question } from '../model/question.ts';
import { trim } from '../model/route.ts';
import { search } from './search.ts';
import { type Slice, sliceOf } from './slice.ts';
import { closed } from './wants.ts';

/** Ticks, for each action of a slice, in which a search that goes straight to its goal is over. */
const GLANCE = 4000;

/** Answers a question with a plan over the model's actions. */
export function decide(question: Question, budget: Budget): Answer {
  if (budget.left() <= 0) return null;
  const slice = sliceOf(question, budget);
  const direct = (ticks: number): Answer => {
    const plan = search(slice, budget.part(ticks));
    return plan && inModel(question, slice, plan);
  };
  return (
    direct(GLANCE * (slice.actions.length + 5)) ??
    refine(question, budget.part(budget.left() * 0.7)) ??
    direct(Infinity)
  );
}

/** Starts with every rule waived but the goal's own, and brings back those that each plan breaks. */
export function refine(question: Question, budget: Budget): Answer {
  for (let tracked = closed(question, []); budget.left() > 0; ) {
    const slice = sliceOf(question, budget, tracked);
    const rough = search(slice, budget);
    if (!rough) return rough;
    const works = (plan: Plan): boolean => {
      budget.spend(2 * plan.length * slice.walks.length);
      const end = follow(slice, slice.start, plan);
      return end !== undefined && meets(slice.goal, end.values);
    };
    const plan = inModel(question, slice, trim(rough, works, budget.part(budget.left() / 4)));
    const broken = brokenBy(question, plan, tracked);
    if (!broken) return plan;
    tracked = closed(question, [...tracked, ...broken]);
  }
  return null;
}

export function inModel({ model }: Question, slice: Slice, plan: Plan): Plan {
  return withWalks(slice, slice.start, plan).map(({ source }) => model.actions[source.index] as Action);
}

/** The slots to track next, or nothing if the plan is legal. Counters make a search large, so they come last. */
function brokenBy({ model, start, goal }: Question, plan: Plan, tracked: ReadonlySet<number>): number[] | undefined {
  const values = start.values.slice();
  const broken: number[] = [];
  let { zone } = start;
  let cutShort = false;
  for (const action of plan) {
    cutShort = zone === ENDED;
    if (cutShort) break;
    if (!meets(action.guard, values))
      for (const range of rangesOf(action.guard)) if (!inRange(range, values)) broken.push(range.slot);
    zone = perform(model, values, zone, action);
  }
  if (broken.length === 0 && !cutShort && meets(goal, values)) return undefined;
  const endings = model.events.filter(({ to, spent }) => to === ENDED && values[spent]).map(({ spent }) => spent);
  const untracked = [...broken, ...endings].filter((slot) => !tracked.has(slot));
  if (untracked.length === 0) throw new Error('a plan fails on slots that its slice tracks');
  const flags = untracked.filter((slot) => model.max[slot] === 1);
  return flags.length > 0 ? flags : untracked.slice(0, 1);
}
