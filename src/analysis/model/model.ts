import { type Game, type State, withStart } from '../../rules/game.ts';
import { begin } from '../../rules/play.ts';
import { indexOf } from '../../scenario/scenario.ts';
import type { Budget } from '../budget.ts';
import { choiceDrafts, crossingDrafts, type Draft, eventDrafts, resetDrafts, setting } from './actions.ts';
import {
  type Action,
  ANYWHERE,
  type Board,
  ENDED,
  isMove,
  isReset,
  listsOf,
  type Plan,
  type Position,
} from './board.ts';
import { isAlways } from './guard.ts';
import { type Slots, slotsOf, valuesOf } from './slots.ts';

/** A whole game as a board. Its `actions` include every crossing, the free ones too. */
export interface Model extends Board {
  readonly game: Game;
  readonly slots: Slots;
  readonly opening: Start;
  /** For each place. */
  readonly zones: readonly number[];
  /** For each place, the free crossings that leave it. */
  readonly paths: readonly Plan[];
  /** The actions that lead from one zone to another. */
  readonly moves: Plan;
  /** For each slot, the actions and the events that change it. */
  readonly writers: readonly Plan[];
}

export interface Start extends Position {
  readonly place: number;
}

export function modelOf(game: Game, budget: Budget): Model {
  const { scenario } = game;
  const slots = slotsOf(scenario);
  const crossings = crossingDrafts(scenario, slots);
  const zones = zonesOf(scenario.places.length, crossings);
  const zoneOf = (place: number): number => zones[place] ?? ANYWHERE;
  const placed = ({ guard, effects, spent, step, place, arrival, ending, price }: Draft, index: number): Action => ({
    guard,
    effects,
    at: zoneOf(place),
    to: ending === undefined ? zoneOf(arrival) : ENDED,
    spent,
    source: { index, step, place, arrival, ending, price },
  });
  const actions = [...choiceDrafts(scenario, slots), ...crossings, ...resetDrafts(game, slots)].map(placed);
  const events = eventDrafts(scenario, slots).map(placed);
  const paths = listsOf<Action>(zones.length);
  const walks = listsOf<Action>(new Set(zones).size);
  for (const action of actions.filter(isFreeCrossing)) {
    paths[action.source.place]?.push(action);
    if (action.at !== action.to) walks[action.at]?.push(action);
  }
  const writers = listsOf<Action>(slots.min.length);
  for (const action of [...actions, ...events]) for (const { slot } of action.effects) writers[slot]?.push(action);
  const moves = actions.filter(isMove);
  const opening = startAt({ game, slots, zones }, begin(game).state);
  budget.spend(200 * slots.min.length);
  return { game, slots, opening, min: slots.min, max: slots.max, zones, actions, events, walks, paths, moves, writers };
}

/** The model of the same game with one start value changed. Only the opening and the reset differ. */
export function restarted(model: Model, variable: string, value: number, budget: Budget): Model {
  const game = withStart(model.game, variable, value);
  const opening = startAt(model, begin(game).state);
  const reset = model.moves.find(isReset);
  budget.spend(300 + 30 * model.min.length);
  if (!reset) return { ...model, game, opening };
  const slot = model.slots.variable(variable);
  const renewed = {
    ...reset,
    effects: reset.effects.map((effect) => (effect.slot === slot ? setting(slot, value) : effect)),
  };
  const renew = (actions: Plan): Plan => actions.map((action) => (action === reset ? renewed : action));
  return {
    ...model,
    game,
    opening,
    actions: renew(model.actions),
    moves: renew(model.moves),
    writers: model.writers.map(renew),
  };
}

/** For a slot that stays 0 in every play: the model without the steps that set it among its `moves` and `writers`. */
export function pruned(model: Model, slot: number, budget: Budget): Model {
  const isLive = ({ source, effects }: Action): boolean =>
    !source.step || !effects.some((effect) => effect.slot === slot && effect.amount > 0);
  const dead = (model.writers[slot] as Plan).filter((action) => !isLive(action));
  const written = new Set(dead.flatMap(({ effects }) => effects.map((effect) => effect.slot)));
  budget.spend(3 * model.writers.length + 10 * model.moves.length);
  return {
    ...model,
    moves: model.moves.filter(isLive),
    writers: model.writers.map((writers, each) => (written.has(each) ? writers.filter(isLive) : writers)),
  };
}

export function startAt({ game, slots, zones }: Pick<Model, 'game' | 'slots' | 'zones'>, state: State): Start {
  const place = indexOf(game.scenario.places, state.place);
  const zone = state.ending === undefined ? (zones[place] as number) : ENDED;
  return { values: valuesOf(game.scenario, slots, state), zone, place };
}

function isFreeCrossing({ at, to, effects }: Action): boolean {
  return at >= 0 && to >= 0 && effects.every(({ kind }) => kind === 'set');
}

/** Whether an action is a free crossing within one zone, which changes no state. */
export function isStroll(action: Action): boolean {
  return action.at === action.to && isFreeCrossing(action);
}

/** Gathers the places that are joined both ways by crossings with no condition, and so with no cost. */
function zonesOf(count: number, crossings: readonly Draft[]): number[] {
  const exits = listsOf<number>(count);
  for (const { guard, place, arrival } of crossings) if (isAlways(guard)) exits[place]?.push(arrival);
  const zones: number[] = exits.map(() => ANYWHERE);
  let zone = 0;
  for (let first = 0; first < count; first++) {
    if (zones[first] !== ANYWHERE) continue;
    const members = new Set([first]);
    for (const place of members) {
      zones[place] = zone;
      for (const far of exits[place] ?? []) if (exits[far]?.includes(place)) members.add(far);
    }
    zone++;
  }
  return zones;
}
