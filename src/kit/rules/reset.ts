import { byId, isCounter, type Rounds } from '../../scenario/scenario.ts';
import { type Phrase, phrase } from '../../theme/phrase.ts';
import type { Kit } from '../kit.ts';
import { counterOf } from './amounts.ts';
import { type Naming, nameOf } from './conditions.ts';
import { endingName } from './effects.ts';
import { reference } from './references.ts';

/** What the GM does at a reset, step by step. */
export function resetChecklist(kit: Kit, rounds: Rounds, naming: Naming): Phrase[] {
  const { scenario, plan, words } = kit;
  const counter = counterOf(kit, rounds.counter);
  const round = nameOf(counter, naming);
  const reset = rounds.reset.map((id) => byId(scenario.variables, id));
  const flags = (ticked: boolean): Phrase[] =>
    reset.filter(({ id }) => plan.start.get(id) === ticked).map((flag) => nameOf(flag, naming));
  const counters = reset
    .filter(isCounter)
    .map((each) => words.phrase('reset.value', { name: nameOf(each, naming), value: Number(plan.start.get(each.id)) }));
  const recurring = scenario.events.filter(({ recurs }) => recurs).map(({ id }) => reference(kit, 'event', id));
  const kept = rounds.retain.map((id) => nameOf(byId(scenario.variables, id), naming));
  const step = (
    key: 'reset.counters' | 'reset.clear' | 'reset.tick' | 'reset.events',
    names: readonly Phrase[],
  ): Phrase[] => (names.length > 0 ? [words.phrase(key, { names: words.list(names) })] : []);
  const place = byId(scenario.places, rounds.return);
  return [
    words.phrase('reset.advance', {
      round,
      max: counter.max,
      ending: endingName(kit, rounds.exhausted.ending, naming),
    }),
    ...step('reset.counters', counters),
    ...step('reset.clear', flags(false)),
    ...step('reset.tick', flags(true)),
    words.phrase(scenario.choices.some(({ repeat }) => repeat === 'never') ? 'reset.some-choices' : 'reset.choices'),
    ...step('reset.events', recurring),
    words.phrase('reset.keep', {
      names: words.list([...kept, words.phrase('reset.cards'), words.phrase('reset.places')]),
    }),
    words.phrase('reset.return', {
      place: phrase(reference(kit, 'place', place.id), ' ', naming === 'short' ? place.short : place.name),
    }),
  ];
}
