import type { Budget } from '../budget.ts';
import type { ChoiceSets } from '../facts.ts';
import {
  type Action,
  after,
  choiceOf,
  ENDED,
  follow,
  isOpen,
  type Plan,
  type Position,
  reachOf,
} from '../model/board.ts';
import { meets } from '../model/guard.ts';
import type { Model } from '../model/model.ts';
import { type Question, questionOf } from '../model/question.ts';
import { decide } from './decide.ts';
import { splicerOf } from './splice.ts';

/** What is known of the choices that one play can make and still reach a goal. */
interface Together {
  /** Whether one play can make both, or the one if they are the same. */
  test(a: Action, b: Action, budget: Budget): boolean | null;
  /** Takes in a plan that reaches the goal. */
  learn(plan: Plan, budget: Budget): void;
  /** Takes in the choices of such a plan. */
  record(made: Plan, budget: Budget): void;
}

const [OPEN, POSSIBLE, IMPOSSIBLE] = [0, 1, 2];

/** The choices and pairs of choices that lose an ending, which `plan` reaches. No call proves anything twice. */
export function lossesOf(model: Model): (ending: string, plan: Plan, budget: Budget) => ChoiceSets | null {
  const choices = model.actions.filter((action) => choiceOf(action) !== undefined && action.to !== ENDED);
  const anyPlay = togetherIn(model, choices);
  const winning = new Map<string, Together>();
  return (ending, plan, budget) => {
    const wins = winning.get(ending) ?? togetherIn(model, choices, [ending], anyPlay);
    winning.set(ending, wins);
    wins.learn(plan, budget);
    const lost: [Action, Action][] = [];
    const spared = new Set<Action>();
    const settle = (a: Action, b: Action): boolean => {
      // What no play makes is no loss, and is proved once for all endings.
      const made = anyPlay.test(a, b, budget);
      const won = made && wins.test(a, b, budget);
      const loses = made && (won === null ? null : !won);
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

/** Every play that is found here is also reported to the `wider` kind of play. */
function togetherIn(model: Model, choices: Plan, endings?: readonly string[], wider?: Together): Together {
  const count = model.game.scenario.choices.length;
  const known = new Uint8Array(count * count);
  const keyOf = (a: Action, b: Action): number => a.source.index * count + b.source.index;
  const isNew = (a: Action, b: Action): boolean => known[keyOf(a, b)] === OPEN;
  const eligible = new Set(choices);
  const splice = splicerOf(model, endings);
  const record = (made: Plan, budget: Budget): void => {
    for (const first of made) for (const second of made) known[keyOf(first, second)] = POSSIBLE;
    budget.spend(3 * made.length ** 2);
    wider?.record(made, budget);
  };
  const learn = (plan: Plan, budget: Budget): void => {
    const longer = new Set(padded(questionOf(model, { endings }), plan, choices, isNew, budget));
    record(
      [...longer].filter((action) => eligible.has(action)),
      budget,
    );
  };
  return {
    record,
    learn,
    test(a, b, budget) {
      budget.spend(5);
      if (!isNew(a, b)) return known[keyOf(a, b)] === POSSIBLE;
      const made = [a, b].map((action) => choiceOf(action) as string);
      const both = questionOf(model, { endings, made });
      const plan = (a !== b && splice(both, a, b, budget)) || decide(both, budget);
      if (plan === false) known[keyOf(a, b)] = known[keyOf(b, a)] = IMPOSSIBLE;
      if (plan) learn(plan, budget);
      return plan && true;
    },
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
  if (plan.length === 0) return plan;
  const last = plan.slice(-1);
  const all = [...plan];
  let left = choices.filter((choice) => !plan.includes(choice)).map((choice) => ({ choice, news: 0 }));
  const note = (made: Action): void => {
    if (made.to === ENDED || choiceOf(made) === undefined) return;
    for (const each of left) if (isNew(made, each.choice)) each.news++;
    budget.spend(2 * left.length);
  };
  for (const action of new Set(plan)) note(action);
  let here = follow(model, start, plan.slice(0, -1)) as Position;
  while (budget.left() > 0) {
    const reach = reachOf(model, here);
    let best: (typeof left)[number] | undefined;
    for (const each of left) if (each.news > (best?.news ?? -1) && isOpen(each.choice, here.values, reach)) best = each;
    if (!best) break;
    const next = after(model, here, best.choice);
    const end = follow(model, next, last);
    budget.spend(50 + 3 * left.length + here.values.length / 2);
    left = left.filter((each) => each !== best);
    if (!end || !meets(goal, end.values)) continue;
    here = next;
    all.push(best.choice);
    note(best.choice);
  }
  return all;
}
