import type { Budget } from '../budget.ts';
import { type ChoiceSets, MOST_WAYS } from '../facts.ts';
import { choiceOf, type Plan } from './board.ts';
import { decide } from './decide.ts';
import type { Answer, Question } from './question.ts';

type Choices = readonly string[];

/**
 * Each smallest set of choices that answers a question. A way that is not known yet does without one choice of every
 * known way, so it is enough to try each smallest such ban.
 */
export function waysOf(question: Question, budget: Budget): ChoiceSets | null {
  const ids = question.model.game.scenario.choices.map(({ id }) => id);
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
      const smaller = way.includes(spare) && without((id) => id === spare || !way.includes(id));
      if (smaller === null) return null;
      if (smaller) way = choicesIn(smaller);
    }
    return way;
  };

  const ways: Choices[] = [];
  const fatal: Choices[] = [];
  let untried: Choices[] = [[]];
  for (let ban = untried.at(-1); ban; ban = untried.at(-1)) {
    const plan = without((id) => ban.includes(id));
    if (plan === false) {
      fatal.push(ban);
      untried.pop();
      continue;
    }
    const way = plan && smallestIn(plan);
    if (!way || ways.push(way) > MOST_WAYS) return null;
    const blocks = (each: Choices): boolean => each.some((id) => way.includes(id));
    const kept = untried.filter(blocks);
    const known = [...fatal, ...kept];
    const wider = untried.filter((each) => !blocks(each)).flatMap((each) => way.map((id) => [...each, id]));
    budget.spend(10 * wider.length * (known.length + 10));
    if (budget.left() <= 0) return null;
    untried = [...kept, ...wider.filter((each) => !known.some((other) => other.every((id) => each.includes(id))))];
  }
  const rankOf = (way: Choices): bigint => way.reduce((rank, id) => rank | (1n << BigInt(ids.indexOf(id))), 0n);
  return ways.sort((a, b) => (rankOf(a) < rankOf(b) ? -1 : 1));
}
