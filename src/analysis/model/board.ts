import type { Step } from '../../rules/game.ts';
import { type Guard, meets } from './guard.ts';

/** As `at` or `to`: in any zone, or staying in the same one. */
export const ANYWHERE = -1;
/** The zone of a position once play has ended. */
export const ENDED = -2;

export interface Effect {
  readonly slot: number;
  /** An `add` stops at the slot's bounds. */
  readonly kind: 'add' | 'set';
  readonly amount: number;
}

/** A step or an event. A zone is a set of places between which the group can always walk for free. */
export interface Action {
  readonly guard: Guard;
  readonly effects: readonly Effect[];
  readonly at: number;
  readonly to: number;
  /** The slot that marks it as spent or fired, or -1. */
  readonly spent: number;
  readonly source: Source;
}

/** What an action is in the scenario. */
export interface Source {
  /** Its position in the model's `actions` or `events`. */
  readonly index: number;
  /** Absent for an event. */
  readonly step?: Step;
  /** Where it is taken, and where it leads, as positions in `scenario.places`. */
  readonly place: number;
  readonly arrival: number;
  readonly ending?: string;
  /** How much a route should want to avoid it. */
  readonly price: number;
}

/** A game, or a part of one, reduced to numbers. */
export interface Board {
  readonly min: readonly number[];
  readonly max: readonly number[];
  readonly actions: readonly Action[];
  /** For each zone, the ways out that change nothing. Plans leave them out. */
  readonly walks: readonly (readonly Action[])[];
  readonly events: readonly Action[];
}

export interface Position {
  readonly values: number[];
  readonly zone: number;
}

export type Plan = readonly Action[];

/** Carries out an action, allowed or not, and settles events. Changes `values`, and gives the zone that follows. */
export function perform(board: Board, values: number[], zone: number, action: Action): number {
  for (let next: Action | undefined = action; next; next = dueEvent(board, values)) {
    for (const { slot, kind, amount } of next.effects) {
      const value = kind === 'set' ? amount : (values[slot] as number) + amount;
      values[slot] = Math.min(board.max[slot] as number, Math.max(board.min[slot] as number, value));
    }
    if (next.to === ENDED) return ENDED;
  }
  return action.to !== ANYWHERE ? action.to : action.at !== ANYWHERE ? action.at : zone;
}

function dueEvent({ events }: Board, values: readonly number[]): Action | undefined {
  for (const event of events) if (meets(event.guard, values)) return event;
  return undefined;
}

export function after(board: Board, { values, zone }: Position, action: Action): Position {
  const next = values.slice();
  return { values: next, zone: perform(board, next, zone, action) };
}

/** The zones that can be walked to, nearest first. `entries` is given the walk that enters each. */
export function reachOf({ walks }: Board, { values, zone }: Position, entries?: Map<number, Action>): number[] {
  if (zone === ENDED) return [];
  const reach = new Set([zone]);
  for (const from of reach) {
    for (const walk of walks[from] as Plan) {
      if (reach.has(walk.to) || !meets(walk.guard, values)) continue;
      reach.add(walk.to);
      entries?.set(walk.to, walk);
    }
  }
  return [...reach];
}

export function isOpen({ at, guard }: Action, values: readonly number[], reach: readonly number[]): boolean {
  return meets(guard, values) && (at === ANYWHERE ? reach.length > 0 : reach.includes(at));
}

/** Where a plan leads, if each of its actions is allowed in turn. */
export function follow(board: Board, start: Position, plan: Plan): Position | undefined {
  const values = start.values.slice();
  let { zone } = start;
  for (const action of plan) {
    if (zone === ENDED || !meets(action.guard, values)) return undefined;
    const near = action.at === ANYWHERE || action.at === zone;
    if (!near && !reachOf(board, { values, zone }).includes(action.at)) return undefined;
    zone = perform(board, values, zone, action);
  }
  return { values, zone };
}

/** A legal plan with the walks between its actions spelled out. */
export function withWalks(board: Board, start: Position, plan: Plan): Plan {
  const values = start.values.slice();
  let { zone } = start;
  return plan.flatMap((action) => {
    const entries = new Map<number, Action>();
    if (action.at !== ANYWHERE && action.at !== zone) reachOf(board, { values, zone }, entries);
    const path = [action];
    for (let walk = entries.get(action.at); walk; walk = entries.get(walk.at)) path.unshift(walk);
    zone = perform(board, values, zone, action);
    return path;
  });
}

export function choiceOf({ source: { step } }: Action): string | undefined {
  return step && 'choose' in step ? step.choose : undefined;
}

/** Whether an action leads into another zone, as a reset is taken to. */
export function isMove({ at, to }: Action): boolean {
  return to >= 0 && at !== to;
}

/** Whether an action starts another round. */
export function isReset({ at, to }: Action): boolean {
  return at === ANYWHERE && to >= 0;
}

/** One list for each of `count` slots or zones. */
export function listsOf<Item>(count: number): Item[][] {
  const lists: Item[][] = [];
  while (lists.length < count) lists.push([]);
  return lists;
}
