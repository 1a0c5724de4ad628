import { expect, test } from 'vitest';
import { compose } from '../../src/build/build.ts';
import { shippedAssets } from '../../src/files/assets.ts';
import { views } from '../../src/kit/views.ts';
import { layOutDocument } from '../../src/layout/layout.ts';
import { boundsOf, flatten } from '../../src/layout/walk.ts';
import { piecesOf } from '../support/pages.ts';
import { pdfsOf, readPdf } from '../support/pdf.ts';
import { fileOf } from '../support/scenarios.ts';
import { illustrated, named, plain } from './art.ts';

/** Each picture is known by its width. */
const WIDTHS = { cover: 30, back: 31, place: 32, person: 33, card: 34 };
const files = Object.fromEntries(
  Object.entries(WIDTHS).map(([name, width]) => [name, plain(width, 20, [9, 9, 9, 99])]),
);
const card = { title: 'Note', lines: ['Look'], picture: named('card') };
const game = illustrated(
  {
    cover: named('cover'),
    back: named('back'),
    places: { hall: { name: 'Hall', picture: named('place') } },
    people: { ada: { name: 'Ada', picture: named('person') } },
    cards: { note: card, copy: card },
  },
  files,
);

const imagesOn = (pages) => pages.flatMap(({ items }) => flatten(items)).filter(({ item }) => item.kind === 'image');

function whoHasWhat(options) {
  const pieces = [...piecesOf(game, { backs: 'duplex', ...options })].filter(([name]) => !/^kit|folded/.test(name));
  const namesOn = (pages) =>
    Object.keys(WIDTHS).filter((name) => imagesOn(pages).some(({ item }) => item.image.width === WIDTHS[name]));
  return Object.fromEntries(pieces.map(([name, pages]) => [name, namesOn(pages).join(' ')]).filter(([, has]) => has));
}

test('a place’s and a person’s pictures stay with the GM', () => {
  expect(whoHasWhat()).toEqual({ booklet: 'cover place person card', people: 'back person', cards: 'back card' });
});

test('low ink leaves out the cover’s and the backs’ pictures only', () => {
  expect(whoHasWhat({ lowInk: true })).toEqual({ booklet: 'place person card', people: 'person', cards: 'card' });
});

test('pictures are figures, embedded once, and give the same bytes every time', async () => {
  const built = () => pdfsOf(game, { only: ['booklet', 'cards'], backs: 'duplex' });
  const [first, second] = await Promise.all([built(), built()]);
  for (const [piece, bytes] of first) expect(Buffer.from(bytes).equals(second.get(piece))).toBe(true);
  // The card's and the back's, each with its mask.
  expect(
    Buffer.from(first.get('cards'))
      .toString('latin1')
      .match(/\/Subtype \/Image/g),
  ).toHaveLength(4);
  const { alts } = await readPdf(first.get('booklet'));
  for (const name of ['cover', 'place', 'person', 'card']) expect(alts).toContain(named(name).alt);
});

test('too few pixels warn once, at the line of the file, and the hint’s size is enough', () => {
  const warningsFor = (width, height) => {
    const file = illustrated({ cards: { note: card } }, { card: plain(width, height) });
    const line = file.content.split('\n').indexOf('      file: card') + 1;
    const { diagnostics } = compose(file, shippedAssets(), { only: ['booklet', 'cards'] });
    return { line, found: diagnostics.filter(({ code }) => code === 'low-resolution') };
  };
  const { line, found } = warningsFor(100, 50);
  expect(found).toMatchObject([{ severity: 'warning', line }]);
  const [, width] = found[0].hint.match(/at least (\d+)/).map(Number);
  expect(warningsFor(width + 1, Math.ceil(width / 2)).found).toEqual([]);
  expect(warningsFor(width - 10, Math.floor(width / 2) - 5).found).toHaveLength(1);
});

test('the cover’s and the backs’ pictures run into a print shop’s bleed', () => {
  const { kit, fill, setting } = compose(game, shippedAssets(), { only: ['booklet'] }).composition.press;
  const shop = { ...setting, theme: { ...setting.theme, bleed: 9, safe: 9 } };
  const first = (piece) => layOutDocument(fill(piece, views[piece](kit)), shop, { withBacks: true })[0];
  const [cover] = first('booklet').pages;
  const [{ back }] = first('cards').cards;
  const near = (length) => expect.closeTo(length);
  expect(boundsOf(imagesOn([cover])[0])).toMatchObject({ x: near(-9), width: near(cover.width + 18) });
  expect(boundsOf(imagesOn([back])[0])).toEqual({
    x: -9,
    y: -9,
    width: near(back.width + 18),
    height: near(back.height + 18),
  });
});

test('a title’s last word is not left alone', () => {
  const [cover] = piecesOf(fileOf({ title: 'The Last Night of the Fair' }), { only: ['booklet'] }).get('booklet');
  const lines = flatten(cover.items).filter(({ item }) => item.kind === 'text' && item.size > 25);
  expect(lines.map(({ item }) => item.text.trim())).toEqual(['The Last Night', 'of the Fair']);
});
