import { expect, test } from 'vitest';
import { fileOf, gameOf } from '../support/scenarios.ts';

const state = {
  round: { kind: 'clock', label: 'Round', start: 1, max: 2 },
  coins: { kind: 'resource', label: 'Coins', short: 'C', start: 5 },
  lit: { kind: 'flag', label: 'Lit' },
};
const scenarioOf = (fields) => gameOf(fileOf(fields)).scenario;

test('a counter runs from 0 to its start in public; a flag starts false in private', () => {
  const { variables, plans } = scenarioOf({ state });
  expect(variables.slice(1)).toMatchObject([
    { min: 0, max: 5, public: true, short: 'C' },
    { public: false, short: 'Lit' },
  ]);
  expect(plans).toHaveLength(1);
  expect(Object.fromEntries(plans[0].start)).toEqual({ round: 1, coins: 5, lit: false });
});

test('a plan changes start values and leaves the max alone', () => {
  const { variables, plans } = scenarioOf({ state, plans: { poor: { state: { coins: 1, lit: true } }, rich: null } });
  expect(plans.map(({ id, start }) => [id, start.get('coins'), start.get('lit')])).toEqual([
    ['poor', 1, true],
    ['rich', 5, false],
  ]);
  expect(variables[1].max).toBe(5);
});

test('choices, places, events, endings and rounds have their defaults', () => {
  expect(
    scenarioOf({
      state,
      events: { dusk: { name: 'Dusk', when: 'lit' } },
      endings: { home: { title: 'Home' } },
      rounds: { counter: 'round', exhausted: { ending: 'home' }, reset: ['lit', 'coins'] },
    }),
  ).toMatchObject({
    language: 'en',
    places: [{ hidden: false, short: 'Hall' }],
    choices: [{ repeat: 'each-round', requires: undefined, place: undefined, short: 'Leave', spend: [] }],
    events: [{ recurs: false, short: 'Dusk' }],
    endings: [{ fallback: false, short: 'Home' }],
    rounds: { return: 'hall', requires: undefined, reset: ['coins', 'lit'], retain: [] },
  });
});

test('things keep the order of the file, and collections may share an id', () => {
  const { places, connections } = scenarioOf({
    places: { yard: { name: 'Yard' }, hall: { name: 'Hall' }, attic: { name: 'Attic' } },
    connections: { yard: { between: ['hall', 'yard'] }, attic: { from: 'attic', to: 'hall' } },
  });
  expect(places.map(({ id }) => id)).toEqual(['yard', 'hall', 'attic']);
  expect(connections).toMatchObject([
    { id: 'yard', from: 'hall', to: 'yard', oneWay: false },
    { id: 'attic', from: 'attic', to: 'hall', oneWay: true },
  ]);
});
