import type { Budget } from '../budget.ts';
import type { Answer, Question } from '../model/question.ts';
import { POLISH } from '../model/route.ts';
import { decide, inModel } from './decide.ts';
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
