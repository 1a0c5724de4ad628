import type { Budget } from '../budget.ts';
import { type Action, choiceOf, ENDED, type Plan } from '../model/board.ts';
import type { Model } from '../model/model.ts';
import { answers, type Question, questionOf } from '../model/question.ts';
import { trim } from '../model/route.ts';
import { decide } from './decide.ts';

/** A plan for a question that asks for two choices, if running one short plan for each together gives one. */
export type Splicer = (both: Question, a: Action, b: Action, budget: Budget) => Plan | undefined;

/** Most pairs of choices do not get in each other's way, and a replay costs a fraction of a search. */
export function splicerOf(model: Model, endings?: readonly string[]): Splicer {
  const plans = new Map<Action, Plan>();
  function planFor(choice: Action, budget: Budget): Plan | undefined {
    if (plans.has(choice)) return plans.get(choice);
    const question = questionOf(model, { endings, made: [choiceOf(choice) as string] });
    const found = decide(question, budget);
    if (found)
      plans.set(
        choice,
        trim(found, (plan) => answers(question, plan), budget),
      );
    return plans.get(choice);
  }
  return (both, a, b, budget) => {
    const first = planFor(a, budget);
    const second = first && planFor(b, budget);
    if (!first || !second) return undefined;
    budget.spend(2 * (model.min.length + 20 * (first.length + second.length)));
    return [joined(first, second), joined(second, first)].find((plan) => answers(both, plan));
  };
}

/** One plan short of its ending, and then what another does besides. */
function joined(first: Plan, second: Plan): Plan {
  const head = first.filter(({ to }) => to !== ENDED);
  return [...head, ...second.filter((action) => !head.includes(action))];
}
