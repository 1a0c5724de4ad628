import type { Facts } from '../analysis/facts.ts';
import type { Sheet } from '../impose/sheet.ts';
import { frontOf } from '../kit/front.ts';
import { createKit, type Kit } from '../kit/kit.ts';
import type { Setting } from '../layout/context.ts';
import type { Document } from '../template/document.ts';
import { render } from '../template/render.ts';
import { inEdition } from '../theme/editions.ts';
import { createTheme } from '../theme/theme.ts';
import { createWords } from '../theme/words.ts';
import { type Assets, withFonts } from './assets.ts';
import { planOf, type Solved } from './check.ts';
import type { BuildOptions } from './options.ts';
import { type Printing, printingOf } from './printing.ts';

/** A piece as frames, ready to be painted. */
export interface Typeset {
  readonly title: string;
  readonly pages: readonly Sheet[];
}

/** What the pieces of one kit are made with. */
export interface Press {
  readonly kit: Kit;
  /** It has no page numbers until the booklet is laid out. */
  readonly setting: Setting;
  readonly printing: Printing;
  /** Fills a template with a view and `front`. */
  fill(template: string, view: object): Document;
}

export function createPress({ scenario, facts }: Solved, assets: Assets, options: BuildOptions): Press {
  const { paper = 'a4', fonts = [] } = options;
  const plan = planOf(scenario, options.plan);
  const words = createWords();
  const kit = createKit({ scenario, plan }, facts.get(plan) as Facts, words);
  const theme = inEdition(createTheme({ paper, extraFonts: fonts.map(({ name }) => name) }), options);
  const front = frontOf(kit);
  return {
    kit,
    setting: { theme, words, language: scenario.language, font: withFonts(assets, fonts).font, pageNumbers: new Map() },
    printing: printingOf(options),
    fill: (template, view) => render(assets.templates, template, { front, ...view }, words),
  };
}
