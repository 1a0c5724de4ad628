import type { Phrase } from '../../theme/phrase.ts';
import { type PersonView, personView } from '../booklet/things.ts';
import type { Kit } from '../kit.ts';
import { type PictureDrawing, pictureDrawing } from '../picture.ts';
import { pageOf } from '../rules/references.ts';

export interface PeopleView {
  /** `page` is where the booklet has them. */
  readonly people: readonly (PersonView & { readonly page: Phrase })[];
  /** The picture on the back of every card. */
  readonly back: PictureDrawing | undefined;
}

export function peopleView(kit: Kit): PeopleView | undefined {
  const people = kit.scenario.people.map((person) => {
    const view = personView(kit, person);
    return { ...view, picture: pictureDrawing(person.picture, 'portrait'), page: pageOf(kit, view.anchor) };
  });
  return people.length > 0 ? { people, back: pictureDrawing(kit.scenario.back, 'back') } : undefined;
}
