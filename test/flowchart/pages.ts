import { shippedAssets } from '../../src/files/assets.ts';
import { flowchartView } from '../../src/kit/flowchart/view.ts';
import { frontOf } from '../../src/kit/front.ts';
import { layOutDocument, pagesIn } from '../../src/layout/layout.ts';
import { render } from '../../src/template/render.ts';
import { inEdition } from '../../src/theme/editions.ts';
import { createTheme } from '../../src/theme/theme.ts';

const assets = shippedAssets();

export const THEMES = {
  usual: createTheme({ paper: 'a4' }),
  letter: createTheme({ paper: 'letter' }),
  large: inEdition(createTheme({ paper: 'letter' }), { largePrint: true }),
};

/** The flowchart's pages, without the cost of setting the booklet that they cite. */
export function pagesOf(kit, theme) {
  const document = render(assets.templates, 'flowchart', { front: frontOf(kit), ...flowchartView(kit) }, kit.words);
  const pageNumbers = { get: () => 88, has: () => true };
  return pagesIn(layOutDocument(document, { theme, words: kit.words, language: 'en', font: assets.font, pageNumbers }));
}
