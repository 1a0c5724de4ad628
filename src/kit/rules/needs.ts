import type { Normal } from '../../scenario/condition.ts';
import { byId, type Choice, type Effects } from '../../scenario/scenario.ts';
import type { IconName } from '../../theme/icons.ts';
import type { Phrase } from '../../theme/phrase.ts';
import { anchorOf, type Kit } from '../kit.ts';
import { checklistOf, clauseOf } from './conditions.ts';
import { few, pagedReference, pageOf } from './references.ts';

/** One line of a checklist. */
export interface Need {
  readonly icon: IconName;
  readonly text: Phrase;
  /** Where the flag gets its tick: "from P4, p. 7". Empty where that is not simple to say. */
  readonly source: Phrase;
}

/** A choice's condition as a checklist. */
export function needsOf(kit: Kit, choice: Choice): Need[] {
  return checklistOf(choice.requires).map((clause) => ({
    icon:
      clause.kind === 'flag' && byId(kit.scenario.variables, clause.variable).kind === 'knowledge' ? 'diamond' : 'box',
    text: clauseOf(kit, clause, 'full'),
    source: sourceOf(kit, clause, choice),
  }));
}

function sourceOf(kit: Kit, clause: Normal, needing: Choice): Phrase {
  if (clause.kind !== 'flag') return [];
  const { scenario, plan, words } = kit;
  const ticked = plan.start.get(clause.variable) === true;
  if (ticked && !clause.negated) return words.phrase('test.from-start');
  // What matters is what changes the flag from how it starts.
  const changes = ({ set, ending }: Effects): boolean =>
    ending === undefined && set.some(({ variable, value }) => variable === clause.variable && value !== ticked);
  const choices = scenario.choices.filter((choice) => choice !== needing && changes(choice));
  const sources = [...new Set(choices.map(({ place }) => place))].map((place) => {
    if (place !== undefined)
      return place === needing.place ? words.phrase('source.here') : pagedReference(kit, 'place', place);
    const choice = choices.find((each) => each.place === undefined);
    return words.phrase('source.anywhere', { page: choice && pageOf(kit, anchorOf('choice', choice.id)) });
  });
  sources.push(...scenario.events.filter(changes).map(({ id }) => pagedReference(kit, 'event', id)));
  if (sources.length === 0) return [];
  const key = ticked ? 'test.cleared-by' : clause.negated ? 'test.ticked-by' : 'test.from';
  return words.phrase(key, { sources: words.list(few(kit, sources, 2), 'or') });
}
