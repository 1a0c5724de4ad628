import { bit, type State } from '../../rules/game.ts';
import { type Condition, type Normal, normalise } from '../../scenario/condition.ts';
import { indexOf, isCounter, type Scenario } from '../../scenario/scenario.ts';
import { ALWAYS, allOf, anyOf, atLeast, atMost, between, type Guard } from './guard.ts';

type Slot = (id: string) => number;

/** Where a position keeps each thing. All but the variables are 0 or 1. */
export interface Slots {
  readonly min: readonly number[];
  readonly max: readonly number[];
  readonly variable: Slot;
  readonly spent: Slot;
  readonly fired: Slot;
  readonly discovered: Slot;
  readonly ended: Slot;
  /** How many slots there are up to here. They hold all of a state but its place. */
  readonly inState: number;
  /** These three record what a play has done, so that a goal can ask for it. No rule reads them. */
  readonly made: Slot;
  readonly crossed: Slot;
  readonly visited: Slot;
  /** Left for a question's own use. */
  readonly spare: number;
}

export function slotsOf({ variables, choices, events, places, connections, endings }: Scenario): Slots {
  let count = 0;
  const reserve = (list: readonly { readonly id: string }[]): Slot => {
    const first = count;
    count += list.length;
    return (id) => first + indexOf(list, id);
  };
  const slots = {
    variable: reserve(variables),
    spent: reserve(choices),
    fired: reserve(events),
    discovered: reserve(places),
    ended: reserve(endings),
    inState: count,
    made: reserve(choices),
    crossed: reserve(connections),
    visited: reserve(places),
    spare: count++,
  };
  const bounds = Array.from({ length: count }, (_, slot) => {
    const variable = variables[slot];
    return variable && isCounter(variable) ? variable : { min: 0, max: 1 };
  });
  return { ...slots, min: bounds.map(({ min }) => min), max: bounds.map(({ max }) => max) };
}

export function valuesOf({ choices, events, places }: Scenario, slots: Slots, state: State): number[] {
  const values = slots.min.map((_, slot) => state.values[slot] ?? 0);
  for (const { id } of choices) if (state.spent & bit(choices, id)) values[slots.spent(id)] = 1;
  for (const { id } of events) if (state.fired & bit(events, id)) values[slots.fired(id)] = 1;
  for (const { id } of places) if (state.discovered & bit(places, id)) values[slots.discovered(id)] = 1;
  values[slots.visited(state.place)] = 1;
  if (state.ending !== undefined) values[slots.ended(state.ending)] = 1;
  return values;
}

export function guardOf(slots: Slots, condition: Condition | undefined): Guard {
  const convert = (normal: Normal): Guard => {
    if ('operands' in normal) return (normal.kind === 'and' ? allOf : anyOf)(normal.operands.map(convert));
    const slot = slots.variable(normal.variable);
    if (normal.kind === 'flag') return normal.negated ? atMost(slot, 0) : atLeast(slot, 1);
    const { value } = normal;
    switch (normal.operator) {
      case '>=':
        return atLeast(slot, value);
      case '>':
        return atLeast(slot, value + 1);
      case '<=':
        return atMost(slot, value);
      case '<':
        return atMost(slot, value - 1);
      case '==':
        return between(slot, value, value);
      case '!=':
        return anyOf([atMost(slot, value - 1), atLeast(slot, value + 1)]);
    }
  };
  return condition ? convert(normalise(condition)) : ALWAYS;
}
