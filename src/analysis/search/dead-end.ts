import { firstWhere } from '../../common/lists.ts';
import type { Budget } from '../budget.ts';
import type { Witnessed } from '../facts.ts';
import { setting } from '../model/actions.ts';
import { type Action, ANYWHERE, ENDED, follow, isOpen, type Plan, reachOf } from '../model/board.ts';
import { allOf, anyOf, atLeast, atMost, type Guard, isAlways } from '../model/guard.ts';
import { isStroll, type Model, type Start } from '../model/model.ts';
import { type Answer, type Question, questionOf } from '../model/question.ts';
import { moved, routeOf, trim } from '../model/route.ts';
import { decide } from './decide.ts';
import { DOWN, UP, wantsOf } from './wants.ts';

const RAMBLES = 12;
const LONGEST_RAMBLE = 400;

/** Whether some play that has not ended can reach no ending any more. */
export function deadEndOf(model: Model, budget: Budget): Witnessed {
  if (model.opening.zone === ENDED || hasExit(model)) return { exists: false };
  const isDead = (plan: Plan, within: Budget): boolean => {
    within.spend(20 * plan.length + model.min.length);
    const end = follow(model, model.opening, plan);
    if (!end || end.zone === ENDED) return false;
    return finishFrom(model, { ...end, place: ANYWHERE }, within.part(within.left() / 4)) === false;
  };
  const rambling = budget.part(budget.left() / 4);
  const plan = rambles(model, rambling).find((each) => isDead(each, rambling)) ?? strand(model, budget);
  if (!plan) return { exists: plan };
  const tidying = budget.part(budget.left() / 4);
  const works = (each: Plan): boolean => isDead(each, tidying);
  const soonest = plan.slice(
    0,
    firstWhere(plan.length, (length) => works(plan.slice(0, length))),
  );
  return { exists: true, route: routeOf({ model, start: model.opening }, trim(soonest, works, tidying)) };
}

/** Whether play can always be ended: by a choice, by using up the rounds, or by waiting until a clock runs out. */
function hasExit({ game, actions, events, min }: Model): boolean {
  const { rounds } = game.scenario;
  const anywhere = actions.filter(({ at }) => at === ANYWHERE);
  const isWaitedFor = ({ guard, to }: Action): boolean => {
    const [, limit, ...more] = guard.ranges;
    if (to !== ENDED || !limit || limit.low > (min[limit.slot] as number) || more.length + guard.either.length > 0)
      return false;
    return anywhere.some(({ guard: { ranges, either }, effects, to }) => {
      const changes = effects.filter(({ slot }) => slot === limit.slot);
      const spends = changes.length > 0 && changes.every(({ kind, amount }) => kind === 'add' && amount < 0);
      const staysOpen = ranges.every(
        ({ slot, low, high }) => slot === limit.slot && low <= limit.high + 1 && high === Infinity,
      );
      return to === ANYWHERE && spends && staysOpen && either.length === 0;
    });
  };
  return (
    (rounds && !rounds.requires) ||
    anywhere.some(({ to, guard }) => to === ENDED && isAlways(guard)) ||
    events.some(isWaitedFor)
  );
}

/** Plays that wander about and put off ending for as long as they can. They are the same on every run. */
function rambles(model: Model, budget: Budget): Plan[] {
  const actions = model.actions.filter((action) => action.to !== ENDED && !isStroll(action));
  let seed = 1;
  return Array.from({ length: RAMBLES }, () => {
    const plan: Action[] = [];
    for (let here = model.opening; plan.length < Math.min(LONGEST_RAMBLE, 4 * actions.length) && budget.left() > 0; ) {
      const reach = reachOf(model, here);
      const open = actions.filter((action) => isOpen(action, here.values, reach));
      budget.spend(100 + 5 * actions.length + here.values.length);
      seed = (seed * 48271) % 0x7fffffff;
      const action = open[seed % open.length];
      if (!action) break;
      const next = moved(model, here, action);
      if (next.zone === ENDED) break;
      plan.push(action);
      here = next;
    }
    return plan;
  });
}

/** A way to some ending. Fallbacks are tried first, as they ask the least. */
function finishFrom(model: Model, start: Start, budget: Budget): { question: Question; plan: Plan } | false | null {
  let verdict: false | null = false;
  for (const { id } of model.game.scenario.endings.toSorted((a, b) => Number(b.fallback) - Number(a.fallback))) {
    const question = questionOf(model, { endings: [id] }, start);
    const plan = decide(question, budget.part(budget.left() / 2));
    if (plan) return { question, plan };
    if (plan === null) verdict = null;
  }
  return verdict;
}

/**
 * Looks in each zone for a position that no known way to an ending serves. Either that is a dead end, or its own way
 * out serves every position that is as good, and the look goes on among the rest.
 */
function strand(model: Model, budget: Budget): Answer {
  const { spare } = model.slots;
  for (let zone = 0; zone < model.walks.length; zone++) {
    const place = model.zones.indexOf(zone);
    const source = { index: model.actions.length, step: { reset: true } as const, place, arrival: ANYWHERE, price: 0 };
    for (const unserved: Guard[] = []; ; ) {
      // Stopping to look is an action like any other, so the search needs no other kind of goal.
      const stop = { guard: allOf(unserved), effects: [setting(spare)], at: zone, to: ENDED, spent: -1, source };
      const probed = { ...model, actions: [...model.actions, stop], writers: model.writers.with(spare, [stop]) };
      const found = decide({ model: probed, start: model.opening, goal: atLeast(spare, 1) }, budget);
      if (found === false) break;
      if (!found) return null;
      const plan = found.slice(0, -1);
      const end = { ...(follow(model, model.opening, plan) as Start), place };
      const finish = finishFrom(model, end, budget);
      if (!finish) return finish === false ? plan : null;
      unserved.push(worseThan(finish.question, finish.plan, budget));
    }
  }
  return false;
}

/** Met by a position that falls short of the question's start in something that the plan relies on. */
function worseThan(question: Question, plan: Plan, budget: Budget): Guard {
  const { model, start } = question;
  const { wants } = wantsOf({ ...question, bans: (action) => !plan.includes(action) }, budget);
  return anyOf(
    start.values.flatMap((value, slot) => [
      ...((wants[slot] as number) & UP && value !== model.min[slot] ? [atMost(slot, value - 1)] : []),
      ...((wants[slot] as number) & DOWN && value !== model.max[slot] ? [atLeast(slot, value + 1)] : []),
    ]),
  );
}
