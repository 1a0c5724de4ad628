import type { Budget } from '../budget.ts';
import type { ChoiceSets } from '../facts.ts';
import { type Action, after, choiceOf, ENDED, follow, isOpen, type Plan, type Position, reachOf } from './board.ts';
import { decide } from './decide.ts';
import { meets } from './guard.ts';
import type { Model } from './model.ts';
import { type Question, questionOf } from './question.ts';

/** Whether one play can make two choices, or one if they are the same, and reach a goal. */
type Together = (a: Action, b: Action, budget: Budget) => boolean | null;

/** The choices and pairs of choices that lose an ending. What one call proves, later ones need not prove again. */
export function lossesOf(model: Model): (ending: string, budget: Budget) => ChoiceSets | null {
  const choices = model.actions.filter((action) => choiceOf(action) !== undefined && action.to !== ENDED);
  const anyPlay = togetherIn(model, choices);
  const winning = new Map<string, Together>();
  return (ending, budget) => {
    const wins = winning.get(ending) ?? togetherIn(model, choices, [ending]);
    winning.set(ending, wins);
    const lost: [Action, Action][] = [];
    const spared = new Set<Action>();
    const settle = (a: Action, b: Action): boolean => {
      const won = wins(a, b, budget);
      const loses = won === false ? anyPlay(a, b, budget) : won && false;
      if (won && a === b) spared.add(a);
      if (loses) lost.push([a, b]);
      return loses !== null;
    };
    // Late choices go first, as a play that makes them tends to make the early ones on its way.
    const order = choices.toReversed();
    if (!order.every((choice) => settle(choice, choice))) return null;
    const others = order.filter((choice) => spared.has(choice));
    const alone = lost.splice(0).reverse();
    if (!others.every((a, index) => others.slice(index + 1).every((b) => settle(b, a)))) return null;
    lost.sort(([a, b], [c, d]) => a.source.index - c.source.index || b.source.index - d.source.index);
    return [...alone, ...lost].map((pair) => [...new Set(pair)].map((action) => choiceOf(action) as string));
  };
}

function togetherIn(model: Model, choices: Plan, endings?: readonly string[]): Together {
  const count = model.game.scenario.choices.length;
  const known = new Map<number, boolean>();
  const keyOf = ({ source: a }: Action, { source: b }: Action): number =>
    Math.min(a.index, b.index) * count + Math.max(a.index, b.index);
  const isNew = (a: Action, b: Action): boolean => !known.has(keyOf(a, b));
  const eligible = new Set(choices);
  return (a, b, budget) => {
    budget.spend(5);
    if (!isNew(a, b)) return known.get(keyOf(a, b)) as boolean;
    const question = questionOf(model, { endings, made: [a, b].map((action) => choiceOf(action) as string) });
    const plan = decide(question, budget);
    if (plan === false) known.set(keyOf(a, b), false);
    if (!plan) return plan;
    const made = [...new Set(padded(question, plan, choices, isNew, budget))].filter((action) => eligible.has(action));
    for (const first of made) for (const second of made) known.set(keyOf(first, second), true);
    budget.spend(3 * made.length ** 2);
    return true;
  };
}

/** Slips more choices in before a plan's last action, so that one play settles as many new pairs as it can. */
function padded(
  { model, start, goal }: Question,
  plan: Plan,
  choices: Plan,
  isNew: (a: Action, b: Action) => boolean,
  budget: Budget,
): Plan {
  const last = plan.slice(-1);
  const all = [...plan];
  const news = new Map(choices.map((choice) => [choice, 0]));
  const note = (made: Action): void => {
    news.delete(made);
    if (made.to === ENDED || choiceOf(made) === undefined) return;
    for (const [choice, count] of news) if (isNew(made, choice)) news.set(choice, count + 1);
    budget.spend(12 * news.size);
  };
  for (const action of new Set(plan)) note(action);
  let here = follow(model, start, plan.slice(0, -1)) as Position;
  while (budget.left() > 0) {
    const reach = reachOf(model, here);
    let best: Action | undefined;
    let most = -1;
    for (const [choice, count] of news) {
      if (count > most && isOpen(choice, here.values, reach)) [best, most] = [choice, count];
    }
    if (!best) break;
    const next = after(model, here, best);
    const end = follow(model, next, last);
    budget.spend(50 + 4 * news.size + here.values.length / 2);
    news.delete(best);
    if (!end || !meets(goal, end.values)) continue;
    here = next;
    all.push(best);
    note(best);
  }
  return all;
}
