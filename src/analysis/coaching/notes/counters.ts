import { bit, type Game, valueIn } from '../../../rules/game.ts';
import { literalsOf } from '../../../scenario/condition.ts';
import { byId, type Choice, type Counter, type GameEvent, isCounter } from '../../../scenario/scenario.ts';
import { actorsOf, amountOf, choiceActor } from '../actors.ts';
import { allOf, comparison } from '../clauses.ts';
import type { Note } from '../finding.ts';
import { type Inquiry, lastStepOf } from '../inquiry.ts';
import { playInto } from '../probes.ts';

/** Gains that a max cuts short in some play. */
export function* lostGains(inquiry: Inquiry): Generator<Note> {
  const { scenario } = inquiry.game;
  for (const actor of actorsOf(scenario).filter(({ ending }) => ending === undefined)) {
    for (const { variable, amount } of actor.gain) {
      const counter = byId(scenario.variables, variable) as Counter;
      const room = counter.max - amount + amountOf(actor.spend, variable);
      // An event's cost stops at the min, so a gain wider than the counter is cut short from any value.
      const always = counter.min + amount > counter.max;
      const route =
        (always || room < counter.max) &&
        playInto(inquiry, actor, always ? undefined : comparison(variable, '>', room));
      if (route) yield { code: 'gain-lost', at: actor.id, actor, counter, route };
    }
  }
}

/** Choices that the group can profit from over and over, shown by a play that makes one twice running. */
export function* freeGains(inquiry: Inquiry): Generator<Note> {
  const { game } = inquiry;
  for (const choice of game.scenario.choices.filter((each) => isPureProfit(game, each))) {
    const once = playInto(inquiry, choiceActor(choice));
    const route = once && [...once, { choose: choice.id }];
    if (route && lastStepOf(game, route)) yield { code: 'free-gain', at: choice.id, choice, route };
  }
}

function isPureProfit({ scenario, plan }: Game, { repeat, spend, gain, set }: Choice): boolean {
  const counter = (id: string): Counter => byId(scenario.variables, id) as Counter;
  // Advancing a clock that counts up is a cost.
  const countsUp = (id: string): boolean => counter(id).kind === 'clock' && plan.start.get(id) === counter(id).min;
  return (
    repeat === 'always' &&
    gain.some(({ variable, amount }) => amount > amountOf(spend, variable)) &&
    spend.every(({ variable, amount }) => amount <= amountOf(gain, variable)) &&
    !gain.some(({ variable }) => countsUp(variable)) &&
    !set.some(({ variable }) => isCounter(counter(variable)))
  );
}

/** Events that wait for one exact value, which a single step can pass over. */
export function* jumpedTriggers(inquiry: Inquiry): Generator<Note> {
  const { events, variables } = inquiry.game.scenario;
  for (const event of events) {
    for (const test of literalsOf(event.when)) {
      if (test.kind !== 'compare' || test.operator !== '==') continue;
      const note = jumpOver(inquiry, event, byId(variables, test.variable) as Counter, test.value);
      if (note) yield note;
    }
  }
}

function jumpOver(inquiry: Inquiry, event: GameEvent, counter: Counter, value: number): Note | undefined {
  const { game } = inquiry;
  if (value <= counter.min || value >= counter.max) return undefined;
  for (const actor of actorsOf(game.scenario)) {
    const change = amountOf(actor.gain, counter.id) - amountOf(actor.spend, counter.id);
    if (Math.abs(change) < 2) continue;
    const near = allOf([
      comparison(counter.id, '>', Math.min(value, value - change)),
      comparison(counter.id, '<', Math.max(value, value - change)),
    ]);
    const route = playInto(inquiry, actor, near);
    const { before, after } = (route && lastStepOf(game, route)) ?? {};
    if (!before || !after || after.ending !== undefined || after.fired & bit(game.scenario.events, event.id)) continue;
    const jump = [valueIn(game, before, counter.id), valueIn(game, after, counter.id)] as const;
    if (Math.min(...jump) < value && value < Math.max(...jump)) {
      return { code: 'trigger-jumped', at: event.id, event, counter, jump, route };
    }
  }
  return undefined;
}
