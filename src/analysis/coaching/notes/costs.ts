import { describeCondition } from '../../../rules/describe.ts';
import { farEnd } from '../../../rules/steps.ts';
import { literalsOf } from '../../../scenario/condition.ts';
import { byId, type Choice, type Connection, type Scenario } from '../../../scenario/scenario.ts';
import { conjunctsOf, flagTest } from '../clauses.ts';
import type { Note } from '../finding.ts';

/** Choices that take something and give nothing. */
export function* idleCosts(scenario: Scenario): Generator<Note> {
  for (const choice of scenario.choices) {
    const { id: at, spend, gain, set, reveal, discover, ending, requires } = choice;
    const known = conjunctsOf(requires).map(flagTest);
    const changes =
      ending !== undefined ||
      gain.length + reveal.length > 0 ||
      discover.some((id) => byId(scenario.places, id).hidden) ||
      set.some(({ variable, value }) => !known.some((flag) => flag?.variable === variable && flag.value === value));
    if (spend.length > 0 && !changes && !isWaiting(scenario, choice)) yield { code: 'idle-cost', at, choice };
  }
}

/** Running down a clock that an event watches, as often as the group likes, is a purpose in itself. */
function isWaiting({ variables, events }: Scenario, { repeat, spend }: Choice): boolean {
  const watched = new Set(events.flatMap(({ when }) => literalsOf(when)).map(({ variable }) => variable));
  return (
    repeat === 'always' &&
    spend.every(({ variable }) => byId(variables, variable).kind === 'clock' && watched.has(variable))
  );
}

/** Connections with a cost that the group can always walk around. */
export function* needlessTolls(scenario: Scenario): Generator<Note> {
  for (const connection of scenario.connections) {
    const { id: at, from, to, oneWay, spend } = connection;
    const via = spend.length > 0 && from !== to && freeWay(scenario, connection, from, to);
    if (via && (oneWay || freeWay(scenario, connection, to, from))) {
      yield { code: 'needless-toll', at, connection, via: via.map((id) => byId(scenario.places, id)) };
    }
  }
}

/** The places between the ends of a free way that asks for nothing that `paid` does not ask for too. */
function freeWay({ connections, places }: Scenario, paid: Connection, from: string, to: string): string[] | undefined {
  const needsOf = ({ requires }: Connection): string[] => conjunctsOf(requires).map((test) => describeCondition(test));
  const given = needsOf(paid);
  const free = connections.filter((way) => way.spend.length === 0 && needsOf(way).every((it) => given.includes(it)));
  const paths = new Map<string, string[]>([[from, []]]);
  for (const [place, path] of paths) {
    for (const next of free.flatMap((way) => farEnd(way, place) ?? [])) {
      if (next === to) return path;
      if (!paths.has(next) && !byId(places, next).hidden) paths.set(next, [...path, next]);
    }
  }
  return undefined;
}
