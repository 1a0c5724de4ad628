import type { Diagnostic, Position } from '../diagnostics/diagnostic.ts';
import type { Draft } from '../input/conform.ts';
import type { Source } from '../input/source.ts';
import { Checker, counts, entriesOf } from './checker.ts';
import { CONDITION_WORDS } from './condition.ts';
import type { Authored } from './schema.ts';

/** Everything that the schema cannot say: references, kinds, bounds and the rules of a time loop. */
export function validate(draft: Draft<Authored>, source: Source): Diagnostic[] {
  const check = new Checker(draft, source);
  check.startingPlace(draft.start, ['start']);
  checkVariables(check);
  checkPlans(check);
  checkChoices(check);
  checkConnections(check);
  checkRounds(check);
  for (const [id, person] of entriesOf(draft.people)) check.references('places', person.at, ['people', id, 'at']);
  for (const [id, event] of entriesOf(draft.events)) {
    check.condition(event.when, ['events', id, 'when']);
    check.effects(event, ['events', id]);
  }
  if (draft.endings && Object.keys(draft.endings).length === 0) {
    check.report('missing-field', '`endings` is empty', source.key(['endings']), 'a game needs at least one ending');
  }
  for (const [id, ending] of entriesOf(draft.endings)) check.condition(ending.requires, ['endings', id, 'requires']);
  for (const [id, claim] of entriesOf(draft.claims)) {
    check.condition(claim.when, ['claims', id, 'when']);
    check.reference('endings', claim.ending, ['claims', id, 'ending']);
    check.references('plans', claim.plans, ['claims', id, 'plans']);
  }
  return check.diagnostics;
}

function checkVariables(check: Checker): void {
  for (const [id, variable] of entriesOf(check.draft.state)) {
    const key = (...field: string[]): Position => check.source.key(['state', id, ...field]);
    if (CONDITION_WORDS.has(id.toLowerCase())) {
      check.report('invalid-id', `\`${id}\` is a word of conditions`, key(), 'give the variable another id');
    }
    if (!variable.kind) continue;
    if (!counts(variable)) {
      for (const field of (['min', 'max', 'unit'] as const).filter((name) => variable[name] !== undefined)) {
        const hint = `remove \`${field}\`, or make it a clock or a resource`;
        check.report('wrong-kind', `\`${id}\` is true or false, so it has no \`${field}\``, key(field), hint);
      }
    } else if (variable.start === undefined && !check.source.holds(['state', id, 'start'])) {
      check.report(
        'missing-field',
        `the ${variable.kind} \`${id}\` needs \`start\``,
        key(),
        'add `start:` with its first value',
      );
    }
    check.value(id, variable, variable.start, ['state', id, 'start']);
  }
}

function checkPlans(check: Checker): void {
  for (const [planId, plan] of entriesOf(check.draft.plans)) {
    check.references('cards', plan.cards, ['plans', planId, 'cards']);
    for (const [id, value] of Object.entries(plan.state ?? {})) {
      const path = ['plans', planId, 'state', id];
      const variable = check.variable(id, () => check.source.key(path));
      if (variable) check.value(id, variable, value, path);
    }
  }
}

function checkChoices(check: Checker): void {
  const { places, anywhere } = check.draft;
  const homes = [
    ...entriesOf(places).map(([id, place]) => ({ path: ['places', id, 'choices'], choices: place.choices })),
    { path: ['anywhere'], choices: anywhere },
  ];
  const firstUse = new Map<string, string[]>();
  for (const home of homes) {
    for (const [id, choice] of entriesOf(home.choices)) {
      const path = [...home.path, id];
      const earlier = firstUse.get(id);
      if (earlier) {
        const message = `the choice on line ${check.source.key(earlier).line} has the id \`${id}\` too`;
        check.report('duplicate-id', message, check.source.key(path), 'all choices share one set of ids: rename one');
      } else firstUse.set(id, path);
      check.condition(choice.requires, [...path, 'requires']);
      check.effects(choice, path);
    }
  }
}

function checkConnections(check: Checker): void {
  for (const [id, connection] of entriesOf(check.draft.connections)) {
    const path = ['connections', id];
    const [between, from, to] = ['between', 'from', 'to'].map((field) => check.source.holds([...path, field]));
    if (between ? from || to : !(from && to)) {
      const hint = 'write `between: [a, b]` for both ways, or `from: a` and `to: b` for one';
      check.report('connection-ends', `it is not clear what \`${id}\` joins`, check.source.key(path), hint);
    }
    check.references('places', connection.between, [...path, 'between']);
    check.reference('places', connection.from, [...path, 'from']);
    check.reference('places', connection.to, [...path, 'to']);
    check.condition(connection.requires, [...path, 'requires']);
    check.effects({ spend: connection.spend }, path);
  }
}

function checkRounds(check: Checker): void {
  const { rounds, state } = check.draft;
  if (!rounds) return;
  check.startingPlace(rounds.return, ['rounds', 'return']);
  check.condition(rounds.requires, ['rounds', 'requires']);
  check.reference('endings', rounds.exhausted?.ending, ['rounds', 'exhausted', 'ending']);
  check.references('state', rounds.reset, ['rounds', 'reset']);
  check.references('state', rounds.retain, ['rounds', 'retain']);

  const position = check.source.value(['rounds', 'counter']);
  const counter = rounds.counter === undefined ? undefined : check.variable(rounds.counter, () => position);
  if (counter && (counter.kind !== 'clock' || Number(counter.max ?? 0) <= Number(counter.start))) {
    const message = `the round counter \`${rounds.counter}\` must be a clock whose max is above its start`;
    check.report('round-counter', message, position, 'for three rounds: `kind: clock`, `start: 1`, `max: 3`');
  }
  for (const id of Object.keys(state ?? {})) {
    const lists = (['reset', 'retain'] as const).filter((list) => rounds[list]?.includes(id));
    const last = lists.at(-1);
    const listed = last && check.source.value(['rounds', last, rounds[last]?.indexOf(id) ?? 0]);
    if (id === rounds.counter) {
      if (listed) check.report('round-counter', `\`${id}\` counts the rounds`, listed, `take it out of \`${last}\``);
    } else if (!listed) {
      const hint = 'list it in `rounds.reset` if it starts afresh each round, or in `rounds.retain` if it is kept';
      check.report(
        'reset-list',
        `\`${id}\` is in neither \`reset\` nor \`retain\``,
        check.source.key(['state', id]),
        hint,
      );
    } else if (lists.length > 1) {
      check.report('reset-list', `\`${id}\` is in both \`reset\` and \`retain\``, listed, 'keep it in one of them');
    }
  }
}
