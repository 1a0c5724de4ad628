import * as hb from 'harfbuzzjs';
import type { FontFile, Glyph } from '../frame.ts';

export interface Shaped {
  readonly font: FontFile;
  readonly text: string;
  readonly glyphs: readonly Glyph[];
  /** In ems. */
  readonly width: number;
}

interface Shaper {
  readonly font: hb.Font;
  readonly unitsPerEm: number;
  readonly words: Map<string, Shaped>;
}

/** Extra space between small capitals, in ems. */
const TRACKING = 0.05;
const SMALL_CAPS = [new hb.Feature('smcp'), new hb.Feature('c2sc')];

const shapers = new WeakMap<FontFile, Shaper>();
const buffer = new hb.Buffer();

function shaperOf(file: FontFile): Shaper {
  let shaper = shapers.get(file);
  if (!shaper) {
    const face = new hb.Face(new hb.Blob(file.bytes));
    shaper = { font: new hb.Font(face), unitsPerEm: face.upem, words: new Map() };
    shapers.set(file, shaper);
  }
  return shaper;
}

/** Kerns and ligates a word. Each word is shaped once for each font, whatever its size and document. */
export function shape(file: FontFile, text: string, caps: boolean): Shaped {
  const { font, unitsPerEm, words } = shaperOf(file);
  const key = (caps ? 'C' : 'c') + text;
  const known = words.get(key);
  if (known) return known;

  buffer.reset();
  buffer.addText(text);
  buffer.guessSegmentProperties();
  hb.shape(font, buffer, caps ? SMALL_CAPS : []);
  const [infos, positions] = [buffer.getGlyphInfos(), buffer.getGlyphPositions()];
  const starts = [...new Set(infos.map(({ cluster }) => cluster))].sort((a, b) => a - b);
  const clusters = new Map(starts.map((start, index) => [start, text.slice(start, starts[index + 1])]));
  const lacking = new Set(infos.filter(({ codepoint }) => codepoint === 0).map(({ cluster }) => cluster));
  const glyphs = infos.map(({ codepoint, cluster }, index): Glyph => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
    return {
      id: lacking.has(cluster) ? 0 : codepoint,
      text: infos[index - 1]?.cluster === cluster ? '' : (clusters.get(cluster) ?? ''),
      advance: xAdvance / unitsPerEm + (caps && xAdvance > 0 ? TRACKING : 0),
      dx: xOffset / unitsPerEm,
      dy: yOffset / unitsPerEm,
    };
  });
  const shaped = { font: file, text, glyphs, width: glyphs.reduce((sum, { advance }) => sum + advance, 0) };
  words.set(key, shaped);
  return shaped;
}
