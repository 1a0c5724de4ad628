import { describe, expect, it } from 'vitest';
import { writePdf } from '../../src/pdf/write.ts';
import { everythingIn, pdfsOf, readPdf } from '../support/pdf.ts';
import { fileOf } from '../support/scenarios.ts';
import { hyphenations, set, widths } from '../text/set.ts';
import { tinyFont } from '../text/tiny-font.ts';

/** What pdf.js gives for a paragraph at each width, with spaces for its line feeds. */
async function copies(text, options = {}, measures = [400]) {
  const pages = measures.map((width) => set(text, { ...options, width }).page);
  const read = await readPdf(await writePdf(pages, { title: 'Copy', language: 'en' }));
  return [...new Set(read.pages.map((page) => page.text.replace(/\s+/g, ' ').trim()))];
}

describe('copied text equals the source', () => {
  it('with ligatures, and with words broken at a hyphen of either kind', async () => {
    const text =
      'The official and/or well-meaning staff—fifty of them—shuffle incomprehensible documentation into fireproof affidavits for ever.';
    expect(widths(80, 160).flatMap((width) => hyphenations(text, { width }))).not.toEqual([]);
    expect(await copies(text, {}, widths(80, 160))).toEqual([text]);
  });

  it('with a word that takes several lines', async () => {
    const text = `a ${'qz'.repeat(30)} b`;
    expect(await copies(text, {}, widths(40, 200, 20))).toEqual([text]);
  });

  it('in spaced small capitals', async () => {
    const text = 'For the GM only: Straße, AVATAR, λόγος, (жёлтый) 1/7';
    expect(await copies(text, { style: 'label' })).toEqual([text]);
  });

  it('with accents that have no composed form', async () => {
    const text = 'Ẹ\u0301 káàbọ\u0300 за\u0301мок q\u0323\u0302 ḓuvha';
    expect(await copies(text, {}, widths(40, 100, 10))).toEqual([text]);
  });

  it('from right to left, marks included', async () => {
    const text = 'אב\u05b8ג ד\u05b8הו';
    expect(await copies(text, { fonts: [tinyFont(text)] })).toEqual([text]);
  });

  it('less the characters that only steer the layout', async () => {
    expect(await copies('one\u200btwo\u00adthree\u2060four\u200e five\ufeff')).toEqual(['onetwothreefour five']);
  });
});

it('lets no control character into a file, seen or unseen', async () => {
  const odd = 'Odd\u0007\u001b\u0085\u202e\u00ad\t name';
  const file = fileOf({ title: odd, overview: odd, places: { hall: { name: odd } } });
  const read = await readPdf((await pdfsOf(file, { only: ['kit'] })).get('kit'));
  const { xmp, ...information } = read.metadata;
  expect(read.alts.join()).toContain('Odd name');
  expect(read.bookmarks.map(({ title }) => title)).toContain('P1 Odd name');
  expect(information.Title).toContain('Odd name');
  expect(xmp).toContain('Odd name');
  expect(everythingIn({ ...read, metadata: information })).not.toMatch(/(?!\n)[\p{Cc}\p{Cf}]/u);
});
