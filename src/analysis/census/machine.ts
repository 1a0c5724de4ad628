import { sum } from '../../common/lists.ts';
import { indexOf } from '../../scenario/scenario.ts';
import type { Budget } from '../budget.ts';
import { setting } from '../model/actions.ts';
import { type Action, ANYWHERE, ENDED, isReset, type Plan } from '../model/board.ts';
import { rangesOf } from '../model/guard.ts';
import { isStroll, type Model } from '../model/model.ts';
import {
  apply,
  type Change,
  changesOf,
  type Field,
  fieldsOf,
  passes,
  read,
  type Test,
  testOf,
  type Words,
} from './words.ts';

/** A model that works on packed states. */
export interface Machine {
  readonly model: Model;
  /** One for each slot that is part of a state. */
  readonly fields: readonly Field[];
  /** Past the last zone once play has ended. */
  readonly zone: Field;
  /** From nothing to the table before any event. */
  readonly setup: readonly Change[];
  /** For each zone, what can be done there, less the free crossings that stay within it. */
  readonly steps: readonly (readonly Rule[])[];
  readonly events: readonly Rule[];
  /** The work of trying everything in one state, and of taking one step. */
  readonly ticks: { readonly state: number; readonly step: number };
}

export interface Rule {
  readonly action: Action;
  readonly test: Test;
  readonly changes: readonly Change[];
  /** Its choice as a bit, by position in the scenario; 0 for anything else. */
  readonly choice: number;
  /** A position in the scenario's endings, or `GOES_ON`. */
  readonly ending: number;
}

export const GOES_ON = -1;

/** Sets of choices and sets of endings are bits of one number, so a game may have this many of each. */
export const MOST_BITS = 30;

export function machineOf(model: Model): Machine {
  const { game, slots, min, max, writers } = model;
  const { variables, choices, endings } = game.scenario;
  const zones = model.walks.length;
  const isUsed = (slot: number): boolean =>
    slot < variables.length ||
    (writers[slot] as Plan).some(({ effects }) => effects.some((effect) => effect.slot === slot && effect.amount > 0));
  const bounds = max
    .slice(0, slots.inState)
    .map((most, slot) => ({ min: min[slot] as number, max: isUsed(slot) ? most : 0 }));
  const fields = fieldsOf([...bounds, { min: 0, max: zones }]);
  const zone = fields[slots.inState] as Field;
  const ruleOf = (action: Action): Rule => {
    const { guard, to, source } = action;
    const effects = action.effects.filter(({ slot }) => slot < slots.inState);
    if (to !== ANYWHERE) effects.push(setting(slots.inState, to === ENDED ? zones : to));
    const choice = source.step && source.index < choices.length ? 1 << source.index : 0;
    const ending = source.ending === undefined ? GOES_ON : indexOf(endings, source.ending);
    return { action, test: testOf(fields, guard), changes: changesOf(fields, effects), choice, ending };
  };
  const rules = model.actions.filter((action) => !isStroll(action)).map(ruleOf);
  const starts = variables.map(({ id }, slot) => setting(slot, Number(game.plan.start.get(id))));
  return {
    model,
    fields,
    zone,
    setup: changesOf(fields, [...starts, setting(slots.inState, model.zones[model.opening.place])]),
    steps: model.walks.map((_, here) => rules.filter(({ action: { at } }) => at === here || at === ANYWHERE)),
    events: model.events.map(ruleOf),
    ticks: { state: testsIn(model.actions), step: 25 + testsIn(model.events) + 15 * zone.word },
  };
}

const testsIn = (actions: Plan): number => sum(actions.map(({ guard }) => 1 + rangesOf(guard).length));

/** The machine of the same game with one start value changed. */
export function withStart(machine: Machine, variable: string, value: number): Machine {
  const { model, fields, zone, setup, steps, events, ticks } = machine;
  const restart = changesOf(fields, [setting(model.slots.variable(variable), value)]);
  const isRestored = model.game.scenario.rounds?.reset.includes(variable);
  // Spelled out, since a spread would give them another shape, and V8 would drop its optimised code.
  const renew = (rule: Rule): Rule => {
    const { action, test, changes, choice, ending } = rule;
    return isRestored && isReset(action) ? { action, test, changes: changes.concat(restart), choice, ending } : rule;
  };
  return {
    model,
    fields,
    zone,
    setup: setup.concat(restart),
    steps: steps.map((rules) => rules.map(renew)),
    events,
    ticks,
  };
}

export function openingOf({ zone, setup, events }: Machine, budget: Budget): Words {
  const words = new Array<number>(zone.word + 1).fill(0);
  apply(setup, words);
  fire(events, words, budget);
  return words;
}

/** What belongs to the zone of a state, allowed just now or not. Nothing once play has ended. */
export function stepsIn({ steps, zone }: Machine, words: Words): readonly Rule[] | undefined {
  const here = read(words, zone);
  return here < zone.max ? steps[here] : undefined;
}

/** The state after a step, with events settled. */
export function after(machine: Machine, before: Words, step: Rule, budget: Budget): Words {
  const words = before.slice();
  apply(step.changes, words);
  if (step.ending === GOES_ON) fire(machine.events, words, budget);
  return words;
}

/** `ticks.step` pays for one look at each event. One that fires makes another look at those before it. */
function fire(events: readonly Rule[], words: Words, budget: Budget): void {
  for (let index = 0; index < events.length; index++) {
    const event = events[index] as Rule;
    if (!passes(event.test, words)) continue;
    apply(event.changes, words);
    if (event.ending !== GOES_ON) return;
    budget.spend(2 * index);
    index = -1;
  }
}

/** The position in the scenario of the ending that a state is in. Play must have ended. */
export function endingIn({ model, fields }: Machine, words: Words): number {
  const first = model.slots.inState - model.game.scenario.endings.length;
  let ending = 0;
  while (!read(words, fields[first + ending] as Field)) ending++;
  return ending;
}
