import type { Budget } from '../budget.ts';
import { type Action, type Board, type Effect, ENDED, listsOf, type Position } from '../model/board.ts';
import { type Guard, project, rangesOf } from '../model/guard.ts';
import type { Question } from '../model/question.ts';
import { wantsOf } from './wants.ts';

/** The part of a game that bears on one question, with its slots numbered afresh. */
export interface Slice extends Board {
  readonly start: Position;
  readonly goal: Guard;
  readonly wants: readonly number[];
}

/**
 * Without `tracked`, the slice has a plan exactly when the game has. With it, every other rule is waived: no plan
 * still proves that the game has none, but a plan has to be tried in the game.
 */
export function sliceOf(question: Question, budget: Budget, tracked?: ReadonlySet<number>): Slice {
  const { model, start, goal } = question;
  const { wants, atLast, actions, events } = wantsOf(question, budget, tracked);
  const kept: number[] = [];
  const renamed = new Int32Array(wants.length).fill(-1);
  const keep = (slot: number): void => {
    if (renamed[slot] === -1) renamed[slot] = kept.push(slot) - 1;
  };
  for (let slot = 0; slot < wants.length; slot++) if (wants[slot]) keep(slot);
  // Some slots are read though no value is better than another, such as the mark of a latch that has fired.
  for (const guard of [goal, ...actions.map(({ guard }) => guard), ...events.map(({ guard }) => guard)])
    for (const { slot } of rangesOf(guard)) if (!tracked || tracked.has(slot)) keep(slot);
  const rename = (slot: number): number => renamed[slot] ?? -1;
  const cut = ({ guard, effects, at, to, spent, source }: Action): Action => {
    const left: Effect[] = [];
    for (const { slot, kind, amount } of effects) {
      const comesTooLate = to === ENDED && !atLast[slot] && amount >= 0;
      if (rename(slot) >= 0 && !comesTooLate) left.push({ slot: rename(slot), kind, amount });
    }
    return { guard: project(guard, rename), effects: left, at, to, spent: rename(spent), source };
  };
  const walks = listsOf<Action>(model.walks.length);
  const others: Action[] = [];
  for (const action of actions.map(cut)) {
    const isWalk = action.at >= 0 && action.to >= 0 && action.effects.length === 0;
    (isWalk ? walks[action.at] : others)?.push(action);
  }
  const pick = (values: ArrayLike<number>): number[] => kept.map((slot) => values[slot] as number);
  budget.spend(600 + 2 * wants.length + 130 * (actions.length + events.length));
  budget.spend(12 * rangesOf(goal).length);
  return {
    min: pick(model.min),
    max: pick(model.max),
    wants: pick(wants),
    start: { values: pick(start.values), zone: start.zone },
    goal: project(goal, rename),
    actions: others,
    walks,
    events: events.map(cut),
  };
}
