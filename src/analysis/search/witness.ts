import type { Budget } from '../budget.ts';
import type { Witnessed } from '../facts.ts';
import type { Answer, Question } from '../model/question.ts';
import { directRoute, POLISH, works } from '../model/route.ts';
import { decide, inModel, trim } from './decide.ts';
import { search } from './search.ts';
import { sliceOf } from './slice.ts';

/** Answers a question out of `within`, with as cheap a plan as a little more of `budget` finds. */
export function decideCheaply(question: Question, within: Budget, budget: Budget): Answer {
  if (within.left() <= 0) return null;
  const slice = sliceOf(question, within);
  const cheapest = (part: Budget): Answer => {
    const plan = search(slice, part, 'cheap');
    return plan && inModel(question, slice, plan);
  };
  // In a usual game this first try settles the question too.
  const glance = cheapest(within.part(Math.min(POLISH, within.left()) / 4));
  if (glance !== null) return glance;
  const plan = decide(question, within);
  return plan && (cheapest(budget.part(POLISH)) || plan);
}

/** An answer as a fact, with its route made as direct as a little more work allows. */
export function witnessOf(question: Question, answer: Answer, budget: Budget): Witnessed {
  if (!answer) return { exists: answer };
  const plan = trim(answer, (each) => works(question, each, budget), budget.part(POLISH));
  return { exists: true, route: directRoute(question, plan, budget) };
}
