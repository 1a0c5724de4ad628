import type { TextStyle } from '../../theme/style.ts';
import type { Setting } from '../context.ts';
import { type Shaped, shape } from './shape.ts';

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });

export function graphemesOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Shapes a word in a style's own font, or in the first fallback that has all of it, or else letter by letter. */
export function shapeInStyle(text: string, style: TextStyle, setting: Setting): Shaped[] {
  const { fonts, fallbacks } = setting.theme;
  const face = style.bold ? (style.italic ? 'boldItalic' : 'bold') : style.italic ? 'italic' : 'regular';
  const inFont = (name: string, part: string): Shaped => shape(setting.font(name), part, style.caps ?? false);
  const covers = (name: string, part: string): boolean => inFont(name, part).glyphs.every(({ id }) => id !== 0);
  const own = fonts[style.family][face];
  if (covers(own, text)) return [inFont(own, text)];

  const families = [fonts[style.family], ...fallbacks];
  const names = [...families.map((family) => family[face]), ...families.map((family) => family.regular)];
  const runs: { name: string; text: string }[] = [];
  for (const grapheme of graphemesOf(text)) {
    const name = names.find((each) => covers(each, grapheme)) ?? own;
    const last = runs.at(-1);
    if (last?.name === name) last.text += grapheme;
    else runs.push({ name, text: grapheme });
  }
  return runs.map((run) => inFont(run.name, run.text));
}
