import type { Phrase } from '../../theme/phrase.ts';
import { type PersonView, personView } from '../booklet/things.ts';
import type { Kit } from '../kit.ts';
import { pageOf } from '../rules/references.ts';

export interface PeopleView {
  /** `page` is where the booklet has them. */
  readonly people: readonly (PersonView & { readonly page: Phrase })[];
}

export function peopleView(kit: Kit): PeopleView | undefined {
  const people = kit.scenario.people
    .map((person) => personView(kit, person))
    .map((person) => ({ ...person, page: pageOf(kit, person.anchor) }));
  return people.length > 0 ? { people } : undefined;
}
