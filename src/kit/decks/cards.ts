import { codeOf, type Kit } from '../kit.ts';
import { type PictureDrawing, pictureDrawing } from '../picture.ts';

export interface CardsView {
  readonly cards: readonly {
    /** "C3". */
    readonly code: string;
    readonly title: string;
    /** Each for `emphasis`. An empty one is a blank line. */
    readonly lines: readonly string[];
    readonly picture: PictureDrawing | undefined;
    /** What the players are to do with it. Markdown. */
    readonly task: string | undefined;
    /** Whether the players have it from the start. */
    readonly dealt: boolean;
  }[];
  /** The picture on the back of every card. */
  readonly back: PictureDrawing | undefined;
}

export function cardsView(kit: Kit): CardsView | undefined {
  const cards = kit.scenario.cards.map(({ id, title, lines, task, picture }) => ({
    code: codeOf(kit, 'card', id),
    title,
    lines,
    picture: pictureDrawing(picture, 'figure'),
    task,
    dealt: kit.plan.cards.includes(id),
  }));
  return cards.length > 0 ? { cards, back: pictureDrawing(kit.scenario.back, 'back') } : undefined;
}
