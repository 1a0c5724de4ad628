import type { Path } from '../../input/tree.ts';
import type { Condition } from '../../scenario/condition.ts';
import {
  type Choice,
  type Connection,
  choicePath,
  type Effects,
  type GameEvent,
  type Scenario,
} from '../../scenario/scenario.ts';

/** A choice, an event or a connection: whatever has a condition and changes the game. */
export interface Actor extends Effects {
  readonly kind: 'choices' | 'events' | 'connections';
  readonly id: string;
  readonly name: string;
  readonly path: Path;
  /** An event's `when`, or else `requires`. */
  readonly condition?: Condition;
}

export function choiceActor(choice: Choice): Actor {
  return { ...choice, kind: 'choices', name: choice.label, path: choicePath(choice), condition: choice.requires };
}

function eventActor(event: GameEvent): Actor {
  return { ...event, kind: 'events', path: ['events', event.id], condition: event.when };
}

export function connectionActor({ id, label = id, requires, spend }: Connection): Actor {
  const effects = { spend, gain: [], set: [], reveal: [], discover: [] };
  return { ...effects, kind: 'connections', id, name: label, path: ['connections', id], condition: requires };
}

export function actorsOf({ choices, events, connections }: Scenario): Actor[] {
  return [...choices.map(choiceActor), ...events.map(eventActor), ...connections.map(connectionActor)];
}

/** How much of a counter a list of costs or gains holds. */
export function amountOf(amounts: Effects['spend'], counter: string): number {
  return amounts.find(({ variable }) => variable === counter)?.amount ?? 0;
}

/** The places from which a connection can be entered. */
export function entrancesOf({ from, to, oneWay }: Connection): string[] {
  return oneWay ? [from] : [from, to];
}
