import type { Game } from '../../rules/game.ts';
import { type Amount, byId, type Effects, indexOf, type Scenario } from '../../scenario/scenario.ts';
import { ANYWHERE, type Effect, type Source } from './board.ts';
import { ALWAYS, allOf, atLeast, atMost, type Guard } from './guard.ts';
import { guardOf, type Slots } from './slots.ts';

/** An action before places are gathered into zones. */
export interface Draft extends Omit<Source, 'index'> {
  readonly guard: Guard;
  readonly effects: readonly Effect[];
  readonly spent: number;
}

/** Prices put what is spent first and the number of actions second. A reset is the last resort. */
const PRICE = { action: 1, unitSpent: 16, reset: 1024 };
const UNPLACED = { place: ANYWHERE, arrival: ANYWHERE, spent: -1 };

export const setting = (slot: number, amount = 1): Effect => ({ slot, kind: 'set', amount });

export function choiceDrafts(scenario: Scenario, slots: Slots): Draft[] {
  return scenario.choices.map((choice) => {
    const { id, place, ending, spend } = choice;
    const spent = choice.repeat === 'always' || ending !== undefined ? -1 : slots.spent(id);
    return {
      step: { choose: id },
      place: place === undefined ? ANYWHERE : indexOf(scenario.places, place),
      arrival: ANYWHERE,
      ending,
      price: priceOf(spend),
      spent,
      guard: allOf([spent < 0 ? ALWAYS : atMost(spent, 0), guardOf(slots, choice.requires), affordable(slots, spend)]),
      effects: [...effectsOf(slots, choice), setting(slots.made(id)), ...(spent < 0 ? [] : [setting(spent)])],
    };
  });
}

export function crossingDrafts({ connections, places }: Scenario, slots: Slots): Draft[] {
  return connections.flatMap(({ id, from, to, oneWay, requires, spend }) => {
    const crossing = (near: string, far: string): Draft => ({
      step: { go: id },
      place: indexOf(places, near),
      arrival: indexOf(places, far),
      price: priceOf(spend),
      spent: -1,
      guard: allOf([
        byId(places, far).hidden ? atLeast(slots.discovered(far), 1) : ALWAYS,
        guardOf(slots, requires),
        affordable(slots, spend),
      ]),
      effects: [...adding(slots, spend, -1), setting(slots.crossed(id)), setting(slots.visited(far))],
    });
    return oneWay ? [crossing(from, to)] : [crossing(from, to), crossing(to, from)];
  });
}

/** The reset that starts another round, and the one that ends play. */
export function resetDrafts({ scenario, plan }: Game, slots: Slots): Draft[] {
  const { rounds, choices, events, places } = scenario;
  if (!rounds) return [];
  const counter = slots.variable(rounds.counter);
  const last = slots.max[counter] as number;
  const { ending } = rounds.exhausted;
  const reset = { ...UNPLACED, step: { reset: true }, price: PRICE.reset } as const;
  const requires = guardOf(slots, rounds.requires);
  const effects: Effect[] = [
    { slot: counter, kind: 'add', amount: 1 },
    ...rounds.reset.map((id) => setting(slots.variable(id), Number(plan.start.get(id)))),
    ...choices.filter(({ repeat }) => repeat !== 'never').map(({ id }) => setting(slots.spent(id), 0)),
    ...events.filter(({ recurs }) => recurs).map(({ id }) => setting(slots.fired(id), 0)),
    setting(slots.visited(rounds.return)),
  ];
  return [
    { ...reset, arrival: indexOf(places, rounds.return), guard: allOf([requires, atMost(counter, last - 1)]), effects },
    { ...reset, ending, guard: allOf([requires, atLeast(counter, last)]), effects: [setting(slots.ended(ending))] },
  ];
}

export function eventDrafts({ events }: Scenario, slots: Slots): Draft[] {
  return events.map((event) => {
    const spent = slots.fired(event.id);
    const guard = allOf([atMost(spent, 0), guardOf(slots, event.when)]);
    const effects = [...effectsOf(slots, event), setting(spent)];
    return { ...UNPLACED, ending: event.ending, price: 0, spent, guard, effects };
  });
}

function effectsOf(slots: Slots, { spend, gain, set, discover, ending }: Effects): Effect[] {
  return [
    ...adding(slots, spend, -1),
    ...adding(slots, gain, 1),
    ...set.map(({ variable, value }) => setting(slots.variable(variable), Number(value))),
    ...discover.map((id) => setting(slots.discovered(id))),
    ...(ending === undefined ? [] : [setting(slots.ended(ending))]),
  ];
}

function adding(slots: Slots, amounts: readonly Amount[], sign: 1 | -1): Effect[] {
  return amounts.map(({ variable, amount }) => ({
    slot: slots.variable(variable),
    kind: 'add',
    amount: sign * amount,
  }));
}

function affordable(slots: Slots, spend: readonly Amount[]): Guard {
  return allOf(adding(slots, spend, 1).map(({ slot, amount }) => atLeast(slot, (slots.min[slot] as number) + amount)));
}

function priceOf(spend: readonly Amount[]): number {
  return spend.reduce((price, { amount }) => price + amount * PRICE.unitSpent, PRICE.action);
}
