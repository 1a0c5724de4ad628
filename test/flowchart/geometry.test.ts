import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { fileAt, root } from '../support/scenarios.ts';
import { hall, kitOf, sets, shapedKit, shapedKits, tangledGames, turns, withoutWays } from './games.ts';
import { expectLegible, upTo } from './legible.ts';
import { THEMES } from './pages.ts';

describe.each(['usual', 'large'])('in %s print', (name) => {
  const theme = THEMES[name];

  it('sets generated games with nothing touching', () => {
    for (const kit of shapedKits(10)) expectLegible(kit, theme);
    for (const scenario of tangledGames(6)) {
      expectLegible(kitOf(scenario), theme);
      expectLegible(kitOf(scenario, withoutWays), theme);
    }
  });

  it('carries a deep chain over several pages', () => {
    const chain = upTo(40).map((index) => (index > 0 ? [index - 1] : []));
    expect(expectLegible(shapedKit(chain, [[39]]), theme).length).toBeGreaterThan(2);
  });

  it('folds a wide fan into rows', () => {
    expectLegible(shapedKit([[], ...Array(30).fill([0])], [upTo(31)]), theme);
  });

  it('wraps very long labels', () => {
    const label = (id) => `${id} ${'Rindfleischetikettierung'.repeat(3)} ${'and then some more '.repeat(14)}`;
    expectLegible(shapedKit([[], [], [], [0, 1]], [[2, 3], [3], [0], [1]], label), theme);
  });

  it('sets many interchangeable choices and a long clock', () => {
    const choices = upTo(9).map((index) => [`c${index}`, sets('x', { requires: `not x and turns > ${index * 10}` })]);
    const scenario = hall(
      { ...Object.fromEntries(choices), end: { requires: 'x', ending: 'win' } },
      { state: { turns: turns(120) } },
    );
    expectLegible(kitOf(scenario), theme);
  });
});

it.each(readdirSync(root('scenarios')))('fits %s on one sheet', (name) => {
  const kit = kitOf(fileAt(`scenarios/${name}`).content);
  for (const theme of [THEMES.usual, THEMES.letter]) expect(expectLegible(kit, theme)).toHaveLength(1);
  expectLegible(kit, THEMES.large);
});
