import { describe, expect, it } from 'vitest';
import { fileAt } from '../support/scenarios.ts';
import { found } from './games.ts';

const waiving = (waiver) => ({
  places: { hall: { name: 'Hall' }, attic: { name: 'Attic' }, cellar: { name: 'Cellar' } },
  claims: { stay: { says: 'None leave.', expect: 'impossible', ending: 'home' } },
  waive: [{ because: 'It is meant.', ...waiver }],
});

describe('a waiver', () => {
  it('accepts one warning with `at`, and all of its code without', () => {
    const code = 'unreachable-place';
    expect(found(code, waiving({ code, at: 'attic' }))).toMatchObject([{ at: 'cellar' }]);
    expect(found(code, waiving({ code }))).toEqual([]);
  });

  it('cannot accept an error', () => {
    expect(found('claim-false', waiving({ code: 'claim-false' }))).toHaveLength(1);
  });

  it.each([
    [{ code: 'dead-end' }, { marked: 'dead-end', hint: 'remove the waiver' }],
    [{ code: 'unreachable-plaice' }, { hint: 'did you mean `unreachable-place`?' }],
    [
      { code: 'unreachable-place', at: 'celar' },
      { marked: 'celar', hint: 'did you mean `cellar`?' },
    ],
    [{ code: 'claim-false' }, { message: '`claim-false` cannot be waived' }],
    [{ code: 'constructor' }, { message: 'there is no code `constructor` to waive' }],
  ])('that does nothing is a warning: %j', (waiver, expected) => {
    expect(found('unused-waiver', waiving(waiver))).toMatchObject([{ severity: 'warning', ...expected }]);
  });
});

describe('past the budget', () => {
  const campaign = fileAt('test/cases/campaign-3.yaml').content;

  it('the warning says what is open and names the budget', () => {
    const [{ message, hint }] = found('not-proved', campaign, { budget: 1 });
    expect(message).toMatch(/not proved: whether “.+ can be reached; .*choices/);
    expect(hint).toContain('`--budget` raises the limit, which is now 1:');
  });

  it('only a waiver that can never match is called unused', () => {
    const waivers = '\nwaive:\n- {code: unreachable-choice, because: So.}\n- {code: dead-ned, because: So.}\n';
    expect(found('unused-waiver', campaign + waivers, { budget: 1 })).toMatchObject([{ marked: 'dead-ned' }]);
  });
});
