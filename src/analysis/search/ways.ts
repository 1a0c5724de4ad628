import type { Budget } from '../budget.ts';
import { type ChoiceSets, MOST_WAYS } from '../facts.ts';
import { type Action, choiceOf, type Plan, reachOf } from '../model/board.ts';
import type { Answer, Question } from '../model/question.ts';
import { decide } from './decide.ts';
import { landmarksOf, wholeOf } from './landmarks.ts';
import { outlookOf } from './outlook.ts';
import { sliceOf } from './slice.ts';
import { surveyOf } from './survey.ts';

type Choices = readonly string[];

/**
 * Each smallest set of choices that answers a question, as `known` does. A way that is not known yet does without one choice of every
 * known way, so it is enough to try each smallest such ban.
 */
export function waysOf(question: Question, known: Plan, budget: Budget): ChoiceSets | null {
  const ids = question.model.game.scenario.choices.map(({ id }) => id);
  const needed = neededChoices(question, budget);
  const without = (isBanned: (id: string) => boolean): Answer => {
    const bans: Question['bans'] = (action) => {
      const id = choiceOf(action);
      return id !== undefined && isBanned(id);
    };
    return decide({ ...question, bans }, budget);
  };
  const choicesIn = (plan: Plan): Choices => {
    const made = new Set(plan.map(choiceOf));
    return ids.filter((id) => made.has(id));
  };
  const smallestIn = (plan: Plan): Choices | null => {
    let way = choicesIn(plan);
    for (const spare of way) {
      const smaller =
        way.includes(spare) && !needed.includes(spare) && without((id) => id === spare || !way.includes(id));
      if (smaller === null) return null;
      if (smaller) way = choicesIn(smaller);
    }
    return way;
  };

  const ways: Choices[] = [];
  const fatal: Choices[] = needed.map((id) => [id]);
  let untried: Choices[] = [[]];
  for (let ban = untried.at(-1); ban; ban = untried.at(-1)) {
    const plan = ban.length === 0 ? known : without((id) => ban.includes(id));
    if (plan === false) {
      fatal.push(ban);
      untried.pop();
      continue;
    }
    const way = plan && smallestIn(plan);
    if (!way || ways.push(way) > MOST_WAYS) return null;
    const blocks = (each: Choices): boolean => each.some((id) => way.includes(id));
    const kept = untried.filter(blocks);
    const covered = [...fatal, ...kept];
    const wider = untried.filter((each) => !blocks(each)).flatMap((each) => way.map((id) => [...each, id]));
    budget.spend(10 * wider.length * (covered.length + 10));
    if (budget.left() <= 0) return null;
    untried = [...kept, ...wider.filter((each) => !covered.some((other) => other.every((id) => each.includes(id))))];
  }
  const rankOf = (way: Choices): bigint => way.reduce((rank, id) => rank | (1n << BigInt(ids.indexOf(id))), 0n);
  return ways.sort((a, b) => (rankOf(a) < rankOf(b) ? -1 : 1));
}

/** Choices that every answer makes, as far as that shows without a search. */
function neededChoices(question: Question, budget: Budget): Choices {
  const slice = sliceOf(question, budget);
  const survey = surveyOf(slice, budget);
  const outlook = outlookOf(survey, slice.start.values, reachOf(slice, slice.start));
  budget.spend(550 + 15 * survey.size);
  const musts = landmarksOf(survey, outlook, wholeOf(slice), budget)?.musts ?? [];
  return [...musts].flatMap((deed) => choiceOf(survey.deeds[deed] as Action) ?? []);
}
