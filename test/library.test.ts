import { describe, expect, it } from 'vitest';
import * as library from '../src/index.ts';
import { fileOf } from './support/scenarios.ts';

describe('the library', () => {
  it('exports no more than it documents', () => {
    expect(Object.keys(library).sort()).toEqual(['UsageError', 'build', 'check', 'openHouse', 'solve']);
  });

  it('gives facts for a false claim, but no kit', async () => {
    const file = fileOf({ claims: { stay: { says: 'Nobody leaves.', expect: 'impossible', ending: 'home' } } });
    expect(library.solve(file).facts.claims.stay).toEqual({ holds: false, route: [{ choose: 'leave' }] });
    expect(library.check(file).diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([
      { code: 'claim-false' },
    ]);
    expect((await library.build(file)).files).toBeUndefined();
  });

  it.each([{ paper: 'a5' }, { only: ['poster'] }, { plan: 'long' }, { backs: 'glued' }])(
    'refuses %j',
    async (options) => {
      await expect(library.build(fileOf({}), options)).rejects.toThrow(library.UsageError);
    },
  );
});
