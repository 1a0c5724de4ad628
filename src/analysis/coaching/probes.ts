import type { Game, Step } from '../../rules/game.ts';
import type { Condition } from '../../scenario/condition.ts';
import { byId, type Choice, type Effects, type Scenario } from '../../scenario/scenario.ts';
import type { Route } from '../facts.ts';
import { type Actor, entrancesOf } from './actors.ts';
import { allOf, clausesOf } from './clauses.ts';
import { type Inquiry, shortPlay } from './inquiry.ts';

// The oracle knows only endings and conditions. To ask it about a moment within play, a probe makes that moment
// an ending of a copy of the game. Until play ends there, the copy plays just as the game does.

/** The ending of a probe. No author's id has a space. */
export const HALT = 'the probe';

const HALTING: Effects = { spend: [], gain: [], set: [], reveal: [], discover: [], ending: HALT };

/** A game that the group can halt in any of some places; `undefined` stands for anywhere. */
export function haltingIn(game: Game, places: readonly (string | undefined)[]): Game {
  const probes = places.map(
    (place, index): Choice => ({
      ...HALTING,
      id: `${HALT} ${index}`,
      label: HALT,
      short: HALT,
      place,
      repeat: 'always',
    }),
  );
  return probing(game, { choices: [...game.scenario.choices, ...probes] });
}

/**
 * A short play that ends with an actor taking effect, with `when` true just before it does.
 * Of an event, or a choice that gets spent, only the first time counts. A crossing may yet meet a hidden far end.
 */
export function playInto({ game, oracle }: Inquiry, actor: Actor, when?: Condition): Route | undefined {
  const { copy, step } = haltingAt(game, actor);
  const needs = clausesOf(game.scenario, actor).map(({ test }) => test);
  const route = shortPlay(copy, oracle.about(copy), { endings: [HALT], when: allOf([...needs, when]) });
  return route && step ? route.with(-1, step) : route;
}

/** A game that halts in place of an actor, and the actor's `step` where a probe's own step stands in for it. */
function haltingAt(game: Game, { kind, id }: Actor): { copy: Game; step?: Step } {
  const { choices, connections, events } = game.scenario;
  const halt = <Item extends Effects & { id: string }>(item: Item): Item =>
    item.id === id ? { ...item, ...HALTING } : item;
  if (kind === 'events') return { copy: probing(game, { events: events.map(halt) }) };
  if (kind === 'connections') return { copy: haltingIn(game, entrancesOf(byId(connections, id))), step: { go: id } };
  const { repeat, place } = byId(choices, id);
  return repeat === 'always'
    ? { copy: haltingIn(game, [place]), step: { choose: id } }
    : { copy: probing(game, { choices: choices.map(halt) }) };
}

function probing({ scenario, plan }: Game, changes: Partial<Scenario>): Game {
  const endings = [...scenario.endings, { id: HALT, title: HALT, short: HALT, fallback: false }];
  return { plan, scenario: { ...scenario, ...changes, endings } };
}
