import { codeOf, type Kit } from '../kit.ts';

export interface CardsView {
  readonly cards: readonly {
    readonly code: string;
    readonly title: string;
    readonly lines: readonly string[];
    readonly task: string | undefined;
    /** Whether the players have it from the start. */
    readonly dealt: boolean;
  }[];
}

export function cardsView(kit: Kit): CardsView | undefined {
  const cards = kit.scenario.cards.map(({ id, title, lines, task }) => ({
    code: codeOf(kit, 'card', id),
    title,
    lines,
    task,
    dealt: kit.plan.cards.includes(id),
  }));
  return cards.length > 0 ? { cards } : undefined;
}
