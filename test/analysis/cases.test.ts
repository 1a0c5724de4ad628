import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { solve } from '../../src/analysis/solve.ts';
import { replay } from '../../src/rules/play.ts';
import { fileAt, gameOf, root } from '../support/scenarios.ts';

const sorted = (value) => {
  if (Array.isArray(value)) return value.map(sorted).sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, sorted(each)]));
};

const tangles = readdirSync(root('test/cases')).filter((name) => /^tangle.*yaml$/.test(name));

describe.each(tangles)('%s', (name) => {
  it('has the facts that the reference solvers found, with routes that replay', () => {
    const game = gameOf(fileAt(`test/cases/${name}`));
    const facts = solve(game);
    const expected = JSON.parse(fileAt(`test/cases/${name.replace('.yaml', '.expected.json')}`).content);
    expect(sorted(facts)).toMatchObject(sorted(expected));
    for (const [id, ending] of Object.entries(facts.endings)) {
      if (ending.reachable) expect(replay(game, ending.route).state.ending).toBe(id);
    }
  });
});
