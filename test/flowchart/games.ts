import fc from 'fast-check';
import { solve } from '../../src/analysis/solve.ts';
import { createKit } from '../../src/kit/kit.ts';
import { createWords } from '../../src/theme/words.ts';
import { fileOf, gameOf } from '../support/scenarios.ts';

/** The kit of a scenario. `amend` may change what the solver found. */
export function kitOf(scenario, amend = (facts) => facts) {
  const game = gameOf(fileOf(scenario));
  return createKit(game, amend(solve(game)), createWords());
}

/** Facts as they are for a game whose ways are too many to list. */
export const withoutWays = (facts) => ({
  ...facts,
  endings: Object.fromEntries(
    Object.entries(facts.endings).map(([id, ending]) => [id, { ...ending, ways: null, spare: null, lostBy: null }]),
  ),
});

const flagsIn = (choices) => [...new Set(Object.values(choices).flatMap(({ set }) => Object.keys(set ?? {})))];

/** A game in one hall. Each choice is labelled by its id, and each flag that one sets is declared. */
export function hall(choices, { state, places, ...rest } = {}) {
  const labelled = Object.entries(choices).map(([id, choice]) => [id, { label: id, ...choice }]);
  return {
    state: { ...Object.fromEntries(flagsIn(choices).map((id) => [id, { kind: 'flag', label: id }])), ...state },
    places: { hall: { name: 'Hall', choices: Object.fromEntries(labelled) }, ...places },
    endings: { win: { title: 'win' }, home: { title: 'Home', fallback: true } },
    ...rest,
  };
}

export const sets = (flag, more = {}) => ({ set: { [flag]: true }, ...more });

export const turns = (start) => ({ kind: 'clock', label: 'Turns', unit: ['turn', 'turns'], start });

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Makes some things from seeded dice. `roll(n)` is from 0 to n - 1. */
function seeded(count, make) {
  const dice = fc.sample(fc.noBias(fc.array(fc.nat(9999), { minLength: 700, maxLength: 700 })), {
    seed: 7,
    numRuns: count,
  });
  return dice.map((numbers) => {
    let at = 0;
    return make((sides) => numbers[at++ % numbers.length] % sides);
  });
}

/** Small games with rival sources, refills, tolls, events and time loops. */
export const tangledGames = (count) =>
  seeded(count, (roll) => {
    const flag = () => `f${roll(4)}`;
    const test = () => [flag(), flag(), flag(), `not ${flag()}`, `coin >= ${roll(4)}`, `turns <= ${roll(5)}`][roll(6)];
    const condition = () => [test(), `${test()} and ${test()}`, `${test()} or ${test()} and ${test()}`][roll(3)];
    const choice = (index) => ({
      label: `c${index}`,
      requires: roll(2) ? condition() : undefined,
      spend: [undefined, { turns: 1 }, { coin: 1 }][roll(3)],
      gain: roll(4) ? undefined : { coin: 1 },
      set: { [flag()]: roll(8) > 0 },
      discover: roll(4) ? undefined : ['vault'],
      repeat: ['each-round', 'each-round', 'never', 'always'][roll(4)],
    });
    const choices = (from) => Object.fromEntries(times(2, (index) => [`c${from + index}`, choice(from + index)]));
    const finish = (ending) => ({
      label: ending,
      requires: `${flag()} and (${condition()})`,
      spend: { coin: 1 },
      ending,
    });
    const loop = roll(2) === 0;
    return {
      state: {
        turns: turns(4),
        coin: { kind: 'resource', label: 'Coin', start: 1, max: 3 },
        round: { kind: 'clock', label: 'Round', start: 1, min: 1, max: 2 },
        ...Object.fromEntries(times(4, (index) => [`f${index}`, { kind: 'flag', label: `f${index}` }])),
      },
      places: {
        hall: { name: 'Hall', choices: { ...choices(0), ...choices(2), first: finish('win') } },
        yard: { name: 'Yard', choices: choices(4) },
        vault: { name: 'Vault', hidden: true, choices: { second: finish(roll(2) ? 'win' : 'draw') } },
      },
      connections: {
        door: { between: ['hall', 'yard'], requires: roll(2) ? test() : undefined },
        stair: { between: ['yard', 'vault'], spend: roll(2) ? { turns: 1 } : undefined },
      },
      events: { bell: { name: 'Bell', when: condition(), ...(roll(4) ? sets(flag()) : { ending: 'draw' }) } },
      rounds: loop
        ? {
            counter: 'round',
            reset: ['turns', 'coin', 'f0', 'f1'],
            retain: ['f2', 'f3'],
            exhausted: { ending: 'home' },
          }
        : undefined,
      endings: { win: { title: 'win' }, draw: { title: 'draw' }, home: { title: 'Home', fallback: true } },
    };
  });

/**
 * The kit of a game in which choice `n` needs the choices `needs[n]`, and ending `n` those of `finals[n]`.
 * Its facts are plain from its shape, so no size is too large for it.
 */
export function shapedKit(needs, finals, label = (id) => `Step ${id}`) {
  const requires = (list) => list.map((index) => `f${index}`).join(' and ') || undefined;
  const game = gameOf(
    fileOf(
      hall(
        Object.fromEntries([
          ...needs.map((list, n) => [`c${n}`, sets(`f${n}`, { label: label(`c${n}`), requires: requires(list) })]),
          ...finals.map((list, n) => [`z${n}`, { label: label(`z${n}`), requires: requires(list), ending: `e${n}` }]),
        ]),
        {
          endings: {
            ...Object.fromEntries(finals.map((_, n) => [`e${n}`, { title: label(`e${n}`) }])),
            home: { title: 'Home', fallback: true },
          },
        },
      ),
    ),
  );
  const endings = finals.map((list, n) => {
    const made = new Set(list);
    for (const index of made) for (const need of needs[index]) made.add(need);
    const way = [...[...made].sort((a, b) => a - b).map((index) => `c${index}`), `z${n}`];
    return [`e${n}`, { reachable: true, route: way.map((choose) => ({ choose })), ways: [way], spare: {}, lostBy: [] }];
  });
  const unreachable = { places: [], choices: [], connections: [], events: [], cards: [] };
  const facts = { endings: { ...Object.fromEntries(endings), home: { reachable: true } }, unreachable };
  return createKit(game, facts, createWords());
}

/** Games of up to 30 steps and 5 endings, with labels of any length. */
export const shapedKits = (count) =>
  seeded(count, (roll) => {
    const size = 2 + roll(roll(2) ? 10 : 28);
    const some = (below, most) => [...new Set(times(below && roll(most + 1), () => roll(below)))];
    const wordy = [3, 8, 30][roll(3)];
    return shapedKit(
      times(size, (index) => some(index, 3)),
      times(1 + roll(5), () => some(size, 7)),
      (id) => [id, ...times(roll(wordy), () => ['mend', 'the', 'lighthouse', 'counterweights'][roll(4)])].join(' '),
    );
  });
