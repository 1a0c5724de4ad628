import { expect, it } from 'vitest';
import { balanceOf } from '../../src/analysis/balance/balance.ts';
import { solve } from '../../src/analysis/solve.ts';
import { fileOf, gameOf } from '../support/scenarios.ts';
import { SOLVERS } from './agreement.ts';

const flag = { kind: 'flag', label: 'Flag' };

it.each(SOLVERS)(
  '%s: nothing is spare where one less loses the ending, though much less would not',
  (_name, solver) => {
    // From a lower start the refill has to wait for the second round, and only a nearly dry well can be capped.
    const game = gameOf(
      fileOf({
        state: {
          water: { kind: 'resource', label: 'Water', start: 5 },
          round: { kind: 'clock', label: 'Round', start: 1, max: 2 },
          rain: flag,
          capped: flag,
        },
        anywhere: {
          dance: { label: 'Dance', set: { rain: true } },
          cap: { label: 'Cap the well', requires: 'water <= 2', set: { capped: true } },
          uncap: { label: 'Uncap the well', set: { capped: false } },
          feast: { label: 'Feast', requires: 'water >= 5 and round >= 2', ending: 'fed' },
        },
        events: { refill: { name: 'Refill', when: 'rain and not capped', set: { water: 5 } } },
        rounds: {
          counter: 'round',
          requires: 'rain',
          reset: ['water'],
          retain: ['rain', 'capped'],
          exhausted: { ending: 'home' },
        },
        endings: { home: { title: 'Home' }, fed: { title: 'Fed' } },
      }),
    );
    expect(solver(game).endings.fed.spare).toEqual({ water: 0 });
  },
);

it('does not take a round counter called `constructor` for one with nothing to spare', () => {
  const game = gameOf(
    fileOf({
      state: { constructor: { kind: 'clock', label: 'Round', start: 1, max: 2 } },
      rounds: { counter: 'constructor', exhausted: { ending: 'home' } },
    }),
  );
  const lower = balanceOf(game, solve(game)).starts.find(({ start }) => start === 0);
  expect(lower).toMatchObject({ opens: [], closes: [], unproved: [] });
});
