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

/** Each place has an errand that `needs` some others, and the game is won in the first place once all are done. */
function errandsOn(title, { places, time, ways, needs = () => undefined }) {
  const flags = numbered('f', places, flag);
  const win = { label: 'Win', requires: Object.keys(flags).join(' and '), ending: 'won' };
  const errand = (index) => ({ label: `Errand ${index}`, requires: needs(index), set: { [`f${index}`]: true } });
  return {
    ...oneRoom(title, { time: { kind: 'clock', label: 'Time', start: time }, ...flags }),
    start: 'p0',
    places: numbered('p', places, (index) => ({
      name: `Place ${index}`,
      choices: { [`errand${index}`]: errand(index), ...(index === 0 && { win }) },
    })),
    connections: Object.fromEntries(ways.map(([a, b, way]) => [`w${a}-${b}`, { between: [`p${a}`, `p${b}`], ...way }])),
  };
}

/** Every place is joined to every other at its own price, and there is hardly time to see them all. */
export function roundTripGame({ places = 25 } = {}) {
  const { roll } = diceOf(1);
  const ways = range(places).flatMap((far) => range(far).map((near) => [near, far, { spend: { time: roll(3, 30) } }]));
  return errandsOn('A round trip', { places, time: 5 * places, ways });
}

/** A row of rooms, each with the key to the next. */
export function corridorGame({ places = 100 } = {}) {
  const ways = range(places - 1).map((near) => [near, near + 1, { requires: `f${near}` }]);
  return errandsOn('A corridor', { places, time: 1, ways });
}

/** Roads of one turn a step lead out from a hub, and each errand waits for one on the road before. */
export function shuttleGame({ roads = 6, length = 5, time }) {
  const places = 1 + roads * length;
  const ways = range(places - 1).map((index) => [Math.max(0, index + 1 - roads), index + 1, { spend: { time: 1 } }]);
  return errandsOn('To and fro', { places, time, ways, needs: (index) => (index > 0 ? `f${index - 1}` : undefined) });
}

/** A hard game in which the last stages set off a chain of events, each written before the one that it waits for. */
export function avalancheGame({ links = 500 } = {}) {
  const game = eitherOrGame({ stages: 14, exact: true });
  const events = numbered('link', links, (index) => ({
    name: `Link ${index}`,
    when: index < links - 1 ? `c${index + 1}` : 'a12 or b12',
    set: { [`c${index}`]: true },
  }));
  return { ...game, state: { ...game.state, ...numbered('c', links, flag) }, events };
}

/** A heap that has to be carted away one load at a time. */
export function haulGame(loads) {
  const state = { ore: { kind: 'resource', label: 'Ore', start: loads }, full: flag() };
  const choices = {
    fill: { label: 'Fill', repeat: 'always', requires: 'not full', spend: { ore: 1 }, set: { full: true } },
    tip: { label: 'Tip', repeat: 'always', requires: 'full', set: { full: false } },
  };
  return oneRoom('A long haul', state, choices, 'ore == 0 and not full');
}

/** Flags that count upwards in binary. The only route doubles with each digit, and no part of it repeats at once. */
export function odometerGame(digits) {
  const state = numbered('f', digits, flag);
  const choices = numbered('carry', digits, (digit) => ({
    label: `Carry ${digit}`,
    repeat: 'always',
    requires: [`not f${digit}`, ...range(digit).map((lower) => `f${lower}`)].join(' and '),
    set: { ...numbered('f', digit, () => false), [`f${digit}`]: true },
  }));
  return oneRoom('An odometer', state, choices, Object.keys(state).join(' and '));
}
