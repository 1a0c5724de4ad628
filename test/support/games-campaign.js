import { diceOf, numbered, range } from './games-dice.js';

/** Ways in which a campaign can differ from the usual one. */
export const TWISTS = ['refills', 'loop', 'hidden', 'or', 'no-fallback', 'home-fallback', 'doom', 'gifts', 'tolls'];

/**
 * A town of `districts`, each with six places and a thread of ten choices that ends in an ending. The threads share a
 * clock, two scarce resources and two deadlines, and lean on each other.
 */
export function campaignGame(seed, { districts = 10, twists = [] } = {}) {
  const { roll, chance, pick } = diceOf(seed);
  const has = (twist) => twists.includes(twist);
  const turns = 6 + 3 * districts;
  const state = {
    turns: { kind: 'clock', label: 'Turns', start: turns },
    rope: { kind: 'resource', label: 'Rope', start: 4, max: 6 },
    coin: { kind: 'resource', label: 'Coin', start: 3, max: 4 },
    fog: { kind: 'flag', label: 'Fog' },
    tide: { kind: 'flag', label: 'Tide' },
  };
  const places = numbered('p', 6 * districts, (index) => ({ name: `Place ${index}`, choices: {} }));
  const links = [];
  const claims = {};
  const done = (district, step) => `done-${district}-${step}`;

  function choiceOf(district, step) {
    const needs = range(step === 0 ? 0 : pick([0, 1, 1, 1, 2])).map(() =>
      done(district, roll(Math.max(0, step - 4), step - 1)),
    );
    if (has('or') && step > 2 && chance(0.35))
      needs[0] = `(${done(district, step - 1)} or ${done(district, roll(0, step - 2))})`;
    if (step === 5 && district > 0) needs.push(done(district - 1, roll(1, 4)));
    if (step === 7 && chance(0.45)) needs.push('not fog');
    if (step === 9) needs.push(done(district, 7), done(district, 8));
    const resource = pick(['rope', 'coin']);
    const spends = chance(0.3);
    return {
      label: `Step ${step} of thread ${district}`,
      requires: needs.join(' and ') || undefined,
      spend: { turns: pick([1, 1, 1, 1, 2]), [resource]: spends ? roll(1, 2) : undefined },
      gain: chance(has('refills') ? 0.2 : 0.06) ? { [resource === 'rope' ? 'coin' : 'rope']: 1 } : undefined,
      ...(step === 9 ? { ending: `end${district}` } : { set: { [done(district, step)]: true } }),
    };
  }

  for (const district of range(districts)) {
    const place = (index) => `p${6 * district + index}`;
    for (const step of range(10)) {
      if (step < 9)
        state[done(district, step)] = { kind: step % 3 ? 'flag' : 'knowledge', label: `Done ${district}.${step}` };
      places[place(step === 0 ? 0 : roll(0, 5))].choices[`do-${district}-${step}`] = choiceOf(district, step);
    }
    for (const index of [1, 2, 3, 4]) {
      const spend = has('tolls') && chance(0.25) ? { turns: 1 } : undefined;
      links.push({ between: [place(roll(Math.max(0, index - 2), index - 1)), place(index)], spend });
    }
    links.push({ between: [place(roll(3, 4)), place(5)], requires: has('hidden') ? undefined : done(district, 0) });
    links.push({
      between: [place(0), place(3)],
      ...(chance(0.7) ? { spend: { turns: 1 } } : { requires: 'not tide' }),
    });
    if (has('hidden')) {
      places[place(5)].hidden = true;
      places[place(0)].choices[`do-${district}-0`].discover = [place(5)];
    }
    if (district === 0) continue;
    links.push({ between: [`p${6 * roll(Math.max(0, district - 2), district - 1)}`, place(0)] });
    claims[`both-${district}`] = {
      says: `Thread ${district} can close with the one before nearly done.`,
      expect: 'possible',
      ending: `end${district}`,
      when: `${done(district - 1, 8)} and turns >= ${turns - roll(10, 20)}`,
    };
  }

  const leave = { leave: { label: 'Leave town', ending: 'gone' } };
  if (has('home-fallback')) Object.assign(places.p0.choices, leave);
  const stays = has('no-fallback') || has('home-fallback') || has('doom');
  const ids = Object.keys(state);
  const rounds = {
    counter: 'round',
    reset: ids.filter((id) => state[id].kind !== 'knowledge'),
    retain: ids.filter((id) => state[id].kind === 'knowledge'),
    exhausted: { ending: 'gone' },
  };
  const deadline = (share, effects) => ({
    name: 'A deadline',
    when: `turns <= ${Math.floor(turns * share)}`,
    recurs: has('loop'),
    ...effects,
  });
  return {
    format: 1,
    title: `Campaign ${seed}`,
    start: 'p0',
    state: { ...state, round: has('loop') ? { kind: 'clock', label: 'Round', min: 1, start: 1, max: 3 } : undefined },
    places,
    anywhere: has('doom')
      ? { wait: { label: 'Wait', repeat: 'always', spend: { turns: 1 } } }
      : stays
        ? undefined
        : leave,
    connections: numbered('way', links.length, (index) => links[index]),
    events: {
      fog: deadline(0.5, { set: { fog: true } }),
      tide: deadline(0.25, { set: { tide: true } }),
      gift: has('gifts') ? deadline(0.6, { gain: { rope: 1 }, spend: { coin: 1 } }) : undefined,
      doom: has('doom') ? deadline(0, { ending: 'gone' }) : undefined,
    },
    rounds: has('loop') ? rounds : undefined,
    endings: {
      ...numbered('end', districts, (district) => ({
        title: `Thread ${district} closes`,
        requires: done(district, 8),
      })),
      gone: { title: 'The town is left', fallback: true },
    },
    claims,
  };
}
