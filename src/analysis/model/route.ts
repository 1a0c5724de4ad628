import type { Step } from '../../rules/game.ts';
import type { Budget } from '../budget.ts';
import type { Route, Witnessed } from '../facts.ts';
import { type Action, ANYWHERE, type Plan, perform } from './board.ts';
import { meets } from './guard.ts';
import type { Model, Start } from './model.ts';
import { type Answer, answers, type Question } from './question.ts';

/** Ticks that go into each way of making a route better. */
export const POLISH = 1_000_000;

/** An answer as a fact, with its route made as direct as a little more work allows. */
export function witnessOf(question: Question, answer: Answer, budget: Budget): Witnessed {
  if (!answer) return { exists: answer };
  const works = (plan: Plan): boolean => {
    budget.spend(question.start.values.length + 20 * plan.length);
    return answers(question, plan);
  };
  const plan = trim(answer, works, budget.part(POLISH));
  const route = routeOf(question, plan);
  const reordered = nearestFirst(question, plan, works, budget.part(POLISH));
  const other = reordered === plan ? route : routeOf(question, reordered);
  return { exists: true, route: other.length < route.length ? other : route };
}

/** Leaves out single actions for as long as the plan `works` without them. */
export function trim(plan: Plan, works: (plan: Plan) => boolean, budget: Budget): Plan {
  let kept = plan;
  for (let index = kept.length - 1; index >= 0 && budget.left() > 0; index--) {
    const shorter = kept.toSpliced(index, 1);
    budget.spend(30 + 10 * kept.length);
    if (works(shorter)) kept = shorter;
  }
  return kept.length < plan.length ? trim(kept, works, budget) : kept;
}

/** A legal plan as steps, with the shortest free walk before each action. */
export function routeOf({ model, start }: Pick<Question, 'model' | 'start'>, plan: Plan): Route {
  let here = start;
  return plan.flatMap((action) => {
    const isHere = action.source.place === ANYWHERE || action.source.place === here.place;
    const steps = [...(isHere ? [] : pathsFrom(model, here)(action)), action].map(({ source }) => source.step as Step);
    here = moved(model, here, action);
    return steps;
  });
}

export function moved(model: Model, here: Start, action: Action): Start {
  const values = here.values.slice();
  const { place, arrival } = action.source;
  const zone = perform(model, values, here.zone, action);
  return { values, zone, place: [arrival, place].find((each) => each !== ANYWHERE) ?? here.place };
}

/** Reorders a plan so that the group does what is close by before it walks on. */
function nearestFirst({ model, start }: Question, plan: Plan, works: (plan: Plan) => boolean, budget: Budget): Plan {
  let order = plan;
  let here = start;
  for (let done = 0; done < plan.length - 1 && budget.left() > 0; done++) {
    const pathTo = pathsFrom(model, here);
    const rest = order.slice(done).map((action, index) => ({ action, index, steps: pathTo(action).length }));
    budget.spend(20 * (model.paths.length + rest.length));
    for (const { action, index } of rest.sort((a, b) => a.steps - b.steps)) {
      if (index === 0) break;
      const other = order.toSpliced(done + index, 1).toSpliced(done, 0, action);
      if (!works(other)) continue;
      order = other;
      break;
    }
    here = moved(model, here, order[done] as Action);
  }
  return order;
}

function pathsFrom({ paths }: Model, { place, values }: Start): (action: Action) => Plan {
  const entries = new Map<number, Action | undefined>([[place, undefined]]);
  for (const near of entries.keys()) {
    for (const path of paths[near] as Plan)
      if (!entries.has(path.source.arrival) && meets(path.guard, values)) entries.set(path.source.arrival, path);
  }
  return ({ source }) => {
    const walk: Action[] = [];
    for (let path = entries.get(source.place); path; path = entries.get(path.source.place)) walk.unshift(path);
    return walk;
  };
}
