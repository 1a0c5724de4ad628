import type { Condition } from '../../scenario/condition.ts';
import { type Action, follow, type Plan } from './board.ts';
import { ALWAYS, allOf, anyOf, atLeast, type Guard, implies, meets } from './guard.ts';
import type { Model, Start } from './model.ts';
import { guardOf } from './slots.ts';

/** What a play should achieve. Every part that is given must hold. */
export interface Goal {
  /** Play has ended in one of these. */
  readonly endings?: readonly string[];
  /** True after the play. */
  readonly when?: Condition;
  /** Choices that the play makes, all of them. */
  readonly made?: readonly string[];
}

/** Whether some play from `start` meets `goal`. */
export interface Question {
  readonly model: Model;
  readonly start: Start;
  readonly goal: Guard;
  /** Where the goal asks for an ending, those that will do. */
  readonly endings?: readonly string[];
  /** Actions that the play must do without. */
  readonly bans?: (action: Action) => boolean;
}

/** A plan that answers a question, `false` if there is none, or `null` if the budget ran out first. */
export type Answer = Plan | false | null;

export function questionOf(model: Model, { endings, when, made = [] }: Goal, start = model.opening): Question {
  const { slots } = model;
  const ended = endings ? anyOf(endings.map((id) => atLeast(slots.ended(id), 1))) : ALWAYS;
  const goal = allOf([ended, guardOf(slots, when), ...made.map((id) => atLeast(slots.made(id), 1))]);
  return { model, start, goal, endings };
}

export function answers({ model, start, goal }: Question, plan: Plan): boolean {
  const end = follow(model, start, plan);
  return end !== undefined && meets(goal, end.values);
}

/** Whether all that leads to an ending asks for a condition in so many words, and leaves it true. */
export function isEnsured({ slots, writers }: Model, ending: string, condition: Condition | undefined): boolean {
  const { ranges, either } = guardOf(slots, condition);
  const ensures = ({ guard, effects }: Action): boolean =>
    ranges.every((range) => implies(guard, range) && effects.every(({ slot }) => slot !== range.slot));
  return either.length === 0 && (writers[slots.ended(ending)] as Plan).every(ensures);
}
