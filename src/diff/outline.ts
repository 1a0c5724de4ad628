import type { Kit } from '../kit/kit.ts';
import { isSecret } from '../rules/play.ts';
import { byId, type Connection, isCounter, type Plan, type Rounds, type Variable } from '../scenario/scenario.ts';
import {
  amounts,
  condition,
  effects,
  type Field,
  type Fields,
  lines,
  picture,
  prose,
  type Reader,
  references,
  rule,
  wording,
} from './fields.ts';

export type Kind =
  | 'scenario'
  | 'plan'
  | 'variable'
  | 'place'
  | 'choice'
  | 'connection'
  | 'person'
  | 'card'
  | 'event'
  | 'rounds'
  | 'ending'
  | 'claim'
  | 'waiver';

/** Something in a scenario that keeps its identity from one revision to the next. */
export interface Thing {
  readonly kind: Kind;
  readonly id: string;
  readonly name: string;
  readonly fields: readonly Field[];
}

/** A scenario as a flat list of things and their fields, which is all that comparing needs. */
export function outline(kit: Kit): Thing[] {
  const { scenario } = kit;
  const things: Thing[] = [];
  const add = (kind: Kind, id: string, name: string, fields: Fields): void => {
    things.push({ kind, id, name, fields: fields.filter((field) => field !== undefined) });
  };

  add('scenario', '', scenario.title, topFields(kit));
  for (const plan of scenario.plans)
    if (plan.id !== undefined) add('plan', plan.id, plan.title ?? plan.id, planFields(kit, plan));
  for (const variable of scenario.variables)
    add('variable', variable.id, variable.label, variableFields(kit, variable));
  for (const { id, name, short, read, gm, hidden, pin, ...place } of scenario.places) {
    add('place', id, name, [
      ...naming('name', name, short, hidden ? 'later' : 'players'),
      prose('read', read),
      prose('gm', gm),
      ...picture('picture', place.picture),
      rule('hidden', 'is', hidden ? 'hidden' : 'not hidden'),
      rule('pin', 'is pinned at', pin?.join(', '), hidden ? 'gm' : 'players'),
    ]);
  }
  for (const choice of scenario.choices) {
    add('choice', choice.id, choice.label, [
      ...naming('label', choice.label, choice.short),
      references(kit, 'place', 'stands at', 'places', [choice.place]),
      wording('ask', choice.ask),
      condition(kit, 'requires', 'needs', choice.requires),
      rule('repeat', 'repeats', choice.repeat),
      ...effects(kit, choice),
      prose('result', choice.result),
    ]);
  }
  for (const connection of scenario.connections)
    add('connection', connection.id, connection.label ?? connection.id, connectionFields(kit, connection));
  for (const person of scenario.people) {
    add('person', person.id, person.name, [
      ...(['name', 'role'] as const).map((field) => wording(field, person[field], 'later')),
      references(kit, 'at', 'is found at', 'places', person.at),
      ...(['goal', 'offers', 'limit', 'voice'] as const).map((field) => wording(field, person[field])),
      ...picture('picture', person.picture),
    ]);
  }
  for (const { id, title, task, answer, ...card } of scenario.cards) {
    add('card', id, title, [
      wording('title', title, 'later'),
      lines('lines', card.lines, 'later'),
      ...picture('picture', card.picture, 'later'),
      prose('task', task, 'later'),
      prose('answer', answer),
    ]);
  }
  for (const event of scenario.events) {
    add('event', event.id, event.name, [
      ...naming('name', event.name, event.short),
      condition(kit, 'when', 'happens when', event.when),
      rule('recurs', 'happens', event.recurs ? 'each round' : 'once'),
      ...effects(kit, event),
      prose('text', event.text),
    ]);
  }
  if (scenario.rounds) add('rounds', '', 'The time loop', roundsFields(kit, scenario.rounds));
  for (const { id, title, short, requires, text, next, fallback } of scenario.endings) {
    add('ending', id, title, [
      ...naming('title', title, short),
      condition(kit, 'requires', 'should find', requires),
      rule('fallback', 'is', fallback ? 'a fallback' : 'a full ending'),
      prose('text', text),
      wording('next', next),
    ]);
  }
  for (const { id, says, expect, ending, when, plans } of scenario.claims) {
    add('claim', id, says, [
      wording('says', says),
      rule('expect', 'expects', expect),
      references(kit, 'ending', 'is about', 'endings', [ending]),
      condition(kit, 'when', 'asks for', when),
      rule('plans', 'is limited to', plans?.toSorted().join(', ')),
    ]);
  }
  for (const { code, at, because } of scenario.waivers) {
    add('waiver', at ? `${code}:${at}` : code, at ? `${code} at ${at}` : code, [wording('because', because)]);
  }
  return things;
}

/** A short name that only repeats the full one is not a field of its own. */
function naming(field: string, full: string, short: string, reader: Reader = 'gm'): Fields {
  return [wording(field, full, reader), wording('short', short === full ? undefined : short, reader)];
}

function topFields(kit: Kit): Fields {
  const { scenario } = kit;
  return [
    ...(['title', 'tagline', 'notice', 'code', 'revision', 'credits'] as const).map((field) =>
      wording(field, scenario[field], 'players'),
    ),
    ...(['pitch', 'agreement'] as const).map((field) => prose(field, scenario[field], 'players')),
    ...(['overview', 'truth', 'opening', 'stuck'] as const).map((field) => prose(field, scenario[field])),
    ...(['cover', 'back'] as const).flatMap((field) => picture(field, scenario[field], 'players')),
    rule('language', 'is in the language', scenario.language, 'players'),
    references(kit, 'start', 'begins at', 'places', [scenario.start]),
  ];
}

function planFields(kit: Kit, plan: Plan): Fields {
  return [
    wording('title', plan.title),
    rule('minutes', 'takes, in minutes,', plan.minutes, 'players'),
    rule('players', 'is for, in players,', plan.players, 'players'),
    wording('segments', plan.segments.map(({ name, minutes }) => `${name} (${minutes})`).join(' / ') || undefined),
    prose('note', plan.note),
    wording('roles', plan.roles.join(' / ') || undefined, 'players'),
    references(kit, 'cards', 'deals', 'cards', plan.cards),
  ];
}

function variableFields({ scenario }: Kit, variable: Variable): Fields {
  const reader = variable.public ? 'players' : 'gm';
  const counter = isCounter(variable) ? variable : undefined;
  const { rounds, plans } = scenario;
  return [
    ...naming('label', variable.label, variable.short, reader),
    rule('kind', 'is of kind', variable.kind, reader),
    ...plans.map(({ id, start }) =>
      rule(id === undefined ? 'start' : `start.${id}`, 'starts at', String(start.get(variable.id)), reader),
    ),
    rule('min', 'has a min of', counter?.min, reader),
    rule('max', 'has a max of', counter?.max, variable.kind === 'clock' ? reader : 'gm'),
    wording('unit', counter?.unit?.join(' / '), reader),
    rule('public', 'is', variable.public ? 'public' : 'private'),
    rule('reset', 'is', rounds && (rounds.reset.includes(variable.id) ? 'reset each round' : 'kept at a reset')),
  ];
}

function connectionFields(kit: Kit, connection: Connection): Fields {
  const { from, to, oneWay, label, requires, spend, secret } = connection;
  const ends = [from, to].map((id) => byId(kit.places, id));
  const reader = isSecret(kit, connection) || ends.some(({ hidden }) => hidden) ? 'later' : 'players';
  const meaning = oneWay ? `${from}>${to}` : [from, to].sort().join();
  return [
    {
      name: 'between',
      verb: 'joins',
      meaning,
      shown: ends.map(({ name }) => `“${name}”`).join(oneWay ? ' one way to ' : ' and '),
      reader,
    },
    wording('label', label, reader),
    condition(kit, 'requires', 'needs', requires),
    ...amounts(kit, 'spend', 'costs', spend, reader),
    rule('secret', 'counts as', secret === undefined ? undefined : secret ? 'secret' : 'not secret'),
  ];
}

function roundsFields(kit: Kit, rounds: Rounds): Fields {
  return [
    references(kit, 'counter', 'is counted by', 'variables', [rounds.counter]),
    references(kit, 'return', 'returns to', 'places', [
      rounds.return === kit.scenario.start ? undefined : rounds.return,
    ]),
    condition(kit, 'requires', 'needs', rounds.requires),
    references(kit, 'exhausted.ending', 'runs out in', 'endings', [rounds.exhausted.ending]),
    prose('text', rounds.text),
    prose('exhausted.text', rounds.exhausted.text),
  ];
}
