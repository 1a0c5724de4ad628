import { code, isSlip, nearest } from '../diagnostics/wording.ts';
import { type Checker, canCountRounds } from './checker.ts';

const LISTS = ['reset', 'retain'] as const;

/** The rules of a time loop. */
export function checkRounds(check: Checker): void {
  const { rounds } = check.draft;
  if (!rounds) return;
  check.startingPlace(rounds.return, ['rounds', 'return']);
  check.condition(rounds.requires, ['rounds', 'requires']);
  check.reference('endings', rounds.exhausted?.ending, ['rounds', 'exhausted', 'ending']);
  for (const list of LISTS) check.references('state', rounds[list], ['rounds', list]);

  const position = check.source.value(['rounds', 'counter']);
  const counter = rounds.counter === undefined ? undefined : check.variable(rounds.counter, () => position);
  const sound = counter !== undefined && canCountRounds(counter);
  if (counter && !sound) {
    const message = `the round counter \`${rounds.counter}\` must be a clock whose max is above its start`;
    check.report('round-counter', message, position, 'for three rounds: `kind: clock`, `start: 1`, `max: 3`');
  }
  checkLists(check, sound);
}

/** Each variable but the round counter is in exactly one list. Where the counter is not `sound`, any clock may be it. */
function checkLists(check: Checker, sound: boolean): void {
  const { rounds, state } = check.draft;
  if (!rounds || !state) return;
  const ids = Object.keys(state);
  const [reset, retain] = LISTS.map((list) => new Map(rounds[list]?.map((id, index) => [id, index])));
  const unknown = [...(reset?.keys() ?? []), ...(retain?.keys() ?? [])].filter(
    (id) => id === undefined || !(id in state),
  );
  const unreadable =
    LISTS.some((list) => list in rounds && !rounds[list]) || unknown.some((id) => id?.includes(',') ?? true);
  const misspelt = unknown.map((typed = '') => {
    const meant = nearest(typed, ids);
    return meant !== undefined && isSlip(typed, meant) ? meant : undefined;
  });

  for (const id of ids) {
    const list = retain?.has(id) ? 'retain' : 'reset';
    const index = retain?.get(id) ?? reset?.get(id);
    const listed = index === undefined ? undefined : check.source.value(['rounds', list, index]);
    if (id === rounds.counter) {
      if (listed && sound)
        check.report('round-counter', `${code(id)} counts the rounds`, listed, `take it out of \`${list}\``);
    } else if (listed) {
      const message = `${code(id)} is in both \`reset\` and \`retain\``;
      if (reset?.has(id) && retain?.has(id)) check.report('reset-list', message, listed, 'keep it in one of them');
    } else if (!unreadable && !misspelt.includes(id) && (sound || state[id]?.kind !== 'clock')) {
      const hint = 'list it in `rounds.reset` if it starts afresh each round, or in `rounds.retain` if it is kept';
      check.report(
        'reset-list',
        `${code(id)} is in neither \`reset\` nor \`retain\``,
        check.source.key(['state', id]),
        hint,
      );
    }
  }
}
