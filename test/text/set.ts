import { shippedAssets } from '../../src/files/assets.ts';
import { paragraph } from '../../src/layout/text/paragraph.ts';
import { flatten } from '../../src/layout/walk.ts';
import { phrase } from '../../src/theme/phrase.ts';
import { createTheme } from '../../src/theme/theme.ts';
import { createWords } from '../../src/theme/words.ts';

const plainTheme = createTheme({ paper: 'a4' });

/** Sets a text or a phrase as one paragraph. Each of its `lines` is the runs on it. */
export function set(text, { width = 400, style = 'body', language = 'en', fonts = [], role = 'P', ...rest } = {}) {
  const context = {
    theme: fonts.length ? createTheme({ paper: 'a4', extraFonts: fonts.map(({ name }) => name) }) : plainTheme,
    words: createWords(),
    font: (name) => fonts.find((font) => font.name === name) ?? shippedAssets().font(name),
    pageNumbers: new Map(),
    pageHeight: 500,
    text: 'body',
    tag: { role },
    language,
    width,
    ...rest,
  };
  const block = paragraph(phrase(text), style, context);
  const lines = block.items.map((line) => flatten([line]).flatMap(({ item }) => (item.kind === 'text' ? item : [])));
  return { block, lines, runs: lines.flat(), page: { width, height: block.height + 10, items: block.items } };
}

/** The text of each line. A word that is broken stands whole on the line where it starts. */
export const linesOf = (text, options?) =>
  set(text, options).lines.map((runs) =>
    runs
      .map((run) => run.text)
      .join('')
      .trim(),
  );

/** Each word that was broken with an added hyphen, as `hy-phen`. */
export function hyphenations(text, options?) {
  const [{ id }] = set('-', options).runs[0].glyphs;
  return set(text, options).runs.flatMap((run) => {
    const last = run.glyphs.at(-1);
    if (last.id !== id || last.text.startsWith('-')) return [];
    return `${run.text.split(' ').at(-1).slice(0, -last.text.length)}-${last.text}`;
  });
}

/** Widths from `least` to `most` points, to try every place that a line could end. */
export const widths = (least, most, step = 3) =>
  Array.from({ length: Math.floor((most - least) / step) + 1 }, (_, index) => least + index * step);
