import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createBudget } from '../../src/analysis/budget.ts';
import { solve } from '../../src/analysis/solve.ts';
import { fileAt, gameOf, root } from '../support/scenarios.ts';
import { comparable, expectRoutesToHold, questions } from './agreement.ts';
import { solvePlainly } from './plain/solve.ts';

const cases = readdirSync(root('test/cases')).filter((name) => /^(tangle|campaign).*yaml$/.test(name));

describe.each(cases)('%s', (name) => {
  it('has the facts that the reference solvers found, with routes that replay', () => {
    const game = gameOf(fileAt(`test/cases/${name}`));
    const expected = comparable(JSON.parse(fileAt(`test/cases/${name.replace('.yaml', '.expected.json')}`).content));
    const facts = solve(game);
    expect(comparable(facts)).toMatchObject(expected);
    expect(JSON.stringify(facts)).not.toContain(':null');
    expectRoutesToHold(game, facts);
    if (!name.startsWith('tangle')) return;
    expect(comparable(questions(game))).toMatchObject(expected);
    expect(comparable(solvePlainly(game, createBudget({})))).toMatchObject(expected);
  });
});
