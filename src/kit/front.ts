import type { Kit } from './kit.ts';
import type { PictureDrawing } from './picture.ts';

/** What a house prints about itself. */
export interface Publisher {
  /** The publisher's mark. */
  readonly logo: PictureDrawing | undefined;
  /** Who publishes it. */
  readonly imprint: Imprint | undefined;
  /** Copyright and licence. Markdown. */
  readonly legal: string | undefined;
}

export interface Imprint {
  /** The publisher's name. */
  readonly name: string;
  /** Lines under the name, such as an address. */
  readonly contact: readonly string[];
}

const NOBODY: Publisher = { logo: undefined, imprint: undefined, legal: undefined };

/** What anyone may know from the start. Every view has it, as `front`. */
export interface Front extends Publisher {
  readonly title: string;
  readonly tagline: string | undefined;
  /** What the game is about, for players. Markdown. */
  readonly pitch: string | undefined;
  /** The content notice. */
  readonly notice: string | undefined;
  /** What the table agrees on before play. Markdown. */
  readonly agreement: string | undefined;
  /** The product code. */
  readonly code: string | undefined;
  /** The edition or version. */
  readonly revision: string | undefined;
  readonly credits: string | undefined;
  /** The code, or else the title: what a cut piece carries so that mixed decks can be sorted. */
  readonly mark: string;
  /** "4 players · 120 minutes", or as much of it as the plan says. */
  readonly table: string;
}

export function frontOf({ scenario, plan, words }: Kit, publisher = NOBODY): Front {
  const { title, tagline, pitch, notice, agreement, code, revision, credits } = scenario;
  const table = [
    plan.players && words.text('players', { count: plan.players }),
    plan.minutes && words.text('minutes', { count: plan.minutes }),
  ];
  return {
    ...publisher,
    title,
    tagline,
    pitch,
    notice,
    agreement,
    code,
    revision,
    credits,
    mark: code ?? title,
    table: table.filter(Boolean).join(' · '),
  };
}
