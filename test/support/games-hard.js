import { diceOf, numbered, range } from './games-dice.js';

const flag = () => ({ kind: 'flag', label: 'Flag' });

const oneRoom = (title, state, choices, requires) => ({
  format: 1,
  title,
  start: 'room',
  state,
  places: { room: { name: 'Room', choices: { ...choices, win: { label: 'Win', requires, ending: 'won' } } } },
  anywhere: { leave: { label: 'Leave', ending: 'left' } },
  endings: { won: { title: 'Won' }, left: { title: 'Left', fallback: true } },
});

/** Each stage is passed by one of two choices, which cost different things. With `exact`, no sum may be left over. */
export function eitherOrGame({ stages = 20, exact = false } = {}) {
  const { roll } = diceOf(stages);
  const choices = {};
  let total = 0;
  for (const stage of range(stages)) {
    const price = exact ? 2 * roll(1, 20_000) : 1;
    total += price;
    for (const [side, other] of ['ab', 'ba']) {
      choices[`${side}-${stage}`] = {
        label: `Take side ${side} at stage ${stage}`,
        requires: `not ${other}${stage}${stage > 0 ? ` and (a${stage - 1} or b${stage - 1})` : ''}`,
        spend: { [side]: price },
        set: { [`${side}${stage}`]: true },
      };
    }
  }
  const purse = { kind: 'resource', label: 'Purse', start: total };
  const state = { a: purse, b: purse, ...numbered('a', stages, flag), ...numbered('b', stages, flag) };
  const last = `(a${stages - 1} or b${stages - 1})`;
  return oneRoom('Either or', state, choices, exact ? `${last} and a == ${Math.floor(total / 2) | 1}` : last);
}

/** Counters that start at 1,000 and move in even steps, with an ending that needs them odd. */
export function thousandGame({ counters = 3 } = {}) {
  const state = numbered('n', counters, () => ({ kind: 'resource', label: 'Heap', start: 1000 }));
  const choices = numbered('move', counters, (index) => ({
    label: `Move from heap ${index}`,
    repeat: 'always',
    spend: { [`n${index}`]: 4 },
    gain: { [`n${(index + 1) % counters}`]: 2 },
  }));
  return oneRoom(
    'A thousand',
    state,
    choices,
    Object.keys(state)
      .map((id) => `${id} == 1`)
      .join(' and '),
  );
}

/** Switches that each turn on and off flags which the others test. */
export function denseGame({ seed = 1, flags = 40, switches = 90 } = {}) {
  const { roll, chance } = diceOf(seed);
  const any = () => `f${roll(0, flags - 1)}`;
  const tests = (ids) => ids.map((id) => (chance(0.5) ? `not ${id}` : id)).join(' and ');
  const choices = numbered('switch', switches, (index) => ({
    label: `Throw switch ${index}`,
    requires: tests(range(3).map(any)),
    set: Object.fromEntries(range(4).map(() => [any(), chance(0.5)])),
  }));
  const state = numbered('f', flags, flag);
  return oneRoom('A dense tangle', state, choices, tests(Object.keys(state)));
}
