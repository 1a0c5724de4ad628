import { readdirSync, readFileSync } from 'node:fs';
import * as hb from 'harfbuzzjs';
import { expect, it } from 'vitest';
import { trueTypeSubset } from '../../src/pdf/truetype.ts';

const fontOf = (bytes) => new hb.Font(new hb.Face(new hb.Blob(bytes)));

function opened(name) {
  const font = fontOf(readFileSync(`fonts/${name}`));
  const tables = (tag) => {
    const table = font.face.referenceTable(tag);
    return table && Buffer.from(table);
  };
  // Letters with accents are made of other glyphs, and one glyph may be wanted twice.
  const ids = [0, ...[...'g éÅ½ïg%'].map((letter) => font.nominalGlyph(letter.codePointAt(0)) ?? 0)];
  return { font, tables, ids };
}

it.each(readdirSync('fonts').filter((name) => name.endsWith('.ttf')))('keeps the outlines and widths of %s', (name) => {
  const { font, tables, ids } = opened(name);
  const subset = fontOf(trueTypeSubset(tables, ids));
  const drawn = (from, id) => [from.glyphToPath(id), from.glyphHAdvance(id)];
  expect(ids.map((_, index) => drawn(subset, index))).toEqual(ids.map((id) => drawn(font, id)));
  expect(subset.glyphToPath(3)).toContain('Q');
});

it.each([
  [3000, false],
  [20_000, true],
])('with %i glyphs, keeps hints: %s', (count, hinted) => {
  const { font, tables, ids } = opened('SourceSans3-Regular.ttf');
  const maxp = tables('maxp');
  maxp.writeUInt16BE(count, 4);
  const subset = fontOf(trueTypeSubset((tag) => (tag === 'maxp' ? maxp : tables(tag)), ids));
  expect(Boolean(subset.face.referenceTable('fpgm'))).toBe(hinted);
  expect(subset.glyphToPath(3)).toBe(font.glyphToPath(ids[3]));
});

it('refuses a font whose outlines are cut short', () => {
  const { tables, ids } = opened('SourceSans3-Regular.ttf');
  const cut = (tag) => (tag === 'glyf' ? tables(tag).subarray(0, 500) : tables(tag));
  expect(() => trueTypeSubset(cut, ids)).toThrow('out of place');
});
