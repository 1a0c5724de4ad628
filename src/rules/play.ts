import {
  type Amount,
  byId,
  type Connection,
  type Counter,
  type Effects,
  indexOf,
  type Rounds,
} from '../scenario/scenario.ts';
import { bit, type Game, holds, type Outcome, type State, type Step } from './game.ts';
import { farEnd, type Refusal, refusal } from './steps.ts';

/** An outcome while its step is still being carried out. */
interface Turn {
  readonly state: { -readonly [Key in keyof State]: State[Key] } & { values: number[] };
  readonly events: string[];
  readonly cards: string[];
}

/** The table before the first step: the plan's values and cards, with events settled. */
export function begin(game: Game): Outcome {
  const { scenario, plan } = game;
  const values = scenario.variables.map(({ id }) => Number(plan.start.get(id)));
  const state = { place: scenario.start, values, spent: 0n, fired: 0n, discovered: 0n, ending: undefined };
  return settle(game, { state, events: [], cards: [...plan.cards] });
}

/** Takes a step that `refusal` allows. */
export function advance(game: Game, before: State, step: Step): Outcome {
  const { choices, connections, rounds } = game.scenario;
  const turn: Turn = { state: { ...before, values: [...before.values] }, events: [], cards: [] };
  if ('choose' in step) {
    const choice = byId(choices, step.choose);
    apply(game, turn, choice);
    if (choice.repeat !== 'always') turn.state.spent |= bit(choices, choice.id);
  } else if ('go' in step) {
    const connection = byId(connections, step.go);
    change(game, turn, connection.spend, -1);
    turn.state.place = farEnd(connection, before.place) ?? before.place;
  } else if (rounds) {
    reset(game, turn, rounds);
  }
  return settle(game, turn);
}

export interface Replay {
  /** The beginning, then one outcome for each step that was legal. */
  readonly outcomes: readonly [Outcome, ...Outcome[]];
  /** The last state reached. */
  readonly state: State;
  /** Why the step after the last outcome was refused, if the route did not run to its end. */
  readonly refused?: Refusal;
}

export function replay(game: Game, route: readonly Step[]): Replay {
  const outcomes: [Outcome, ...Outcome[]] = [begin(game)];
  let { state } = outcomes[0];
  for (const step of route) {
    const refused = refusal(game, state, step);
    if (refused) return { outcomes, state, refused };
    const outcome = advance(game, state, step);
    outcomes.push(outcome);
    state = outcome.state;
  }
  return { outcomes, state };
}

/** Where a route leads from some state, if it is legal from there. */
export function follow(game: Game, from: State, route: readonly Step[]): State | undefined {
  let state = from;
  for (const step of route) {
    if (refusal(game, state, step)) return undefined;
    state = advance(game, state, step).state;
  }
  return state;
}

/** Whether a connection is left off the players' map. */
export function isSecret(game: Game, connection: Connection): boolean {
  return connection.secret ?? !holds(game, begin(game).state, connection.requires);
}

function change({ scenario }: Game, { state }: Turn, amounts: readonly Amount[], sign: 1 | -1): void {
  for (const { variable, amount } of amounts) {
    const index = indexOf(scenario.variables, variable);
    const { min, max } = scenario.variables[index] as Counter;
    state.values[index] = Math.min(max, Math.max(min, (state.values[index] ?? 0) + sign * amount));
  }
}

function apply(game: Game, turn: Turn, effects: Effects): void {
  const { variables, places } = game.scenario;
  change(game, turn, effects.spend, -1);
  change(game, turn, effects.gain, 1);
  for (const { variable, value } of effects.set) turn.state.values[indexOf(variables, variable)] = Number(value);
  turn.cards.push(...effects.reveal);
  for (const id of effects.discover) if (byId(places, id).hidden) turn.state.discovered |= bit(places, id);
  turn.state.ending = effects.ending;
}

function reset(game: Game, turn: Turn, rounds: Rounds): void {
  const { variables, choices, events } = game.scenario;
  const { state } = turn;
  const counter = indexOf(variables, rounds.counter);
  if (state.values[counter] === (variables[counter] as Counter).max) {
    state.ending = rounds.exhausted.ending;
    return;
  }
  change(game, turn, [{ variable: rounds.counter, amount: 1 }], 1);
  for (const id of rounds.reset) state.values[indexOf(variables, id)] = Number(game.plan.start.get(id));
  for (const { id, repeat } of choices) if (repeat !== 'never') state.spent &= ~bit(choices, id);
  for (const { id, recurs } of events) if (recurs) state.fired &= ~bit(events, id);
  state.place = rounds.return;
}

function settle(game: Game, turn: Turn): Outcome {
  const { events } = game.scenario;
  const { state } = turn;
  while (state.ending === undefined) {
    const due = events.find(({ id, when }) => holds(game, state, when) && !(state.fired & bit(events, id)));
    if (!due) break;
    state.fired |= bit(events, due.id);
    turn.events.push(due.id);
    apply(game, turn, due);
  }
  return turn;
}
