import { pdfToPng } from 'pdf-to-png-converter';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { grouped } from '../../src/diagnostics/wording.ts';
import { PICTURE_LIMITS } from '../../src/input/images/limits.ts';
import { imageOf } from '../../src/input/images/read.ts';
import { writePdf } from '../../src/pdf/write.ts';
import { pictureOf } from '../../src/scenario/picture.ts';
import { fileAt } from '../support/scenarios.ts';
import { chunk, exif, forged, photo, sample } from './art.ts';

const SIDE = 40;
const NAMES = { '000': 'K', 100: 'R', '010': 'G', '001': 'B', 111: 'W', 110: 'Y' };

/** Each image on a yellow square, in a row. */
function pdfOf(files) {
  const items = files.flatMap((bytes, index) => {
    const area = { x: index * SIDE, y: 0, width: SIDE, height: SIDE };
    return [
      { kind: 'rect', ...area, fill: '#ffff00' },
      { kind: 'image', image: imageOf(bytes), ...area },
    ];
  });
  return writePdf([{ width: files.length * SIDE, height: SIDE, items }], { title: 'Pictures', language: 'en' });
}

/** The colours of each image's quarters as a PDF reader paints them, in the order of reading. */
async function quartersOf(files) {
  const [page] = await pdfToPng(new Uint8Array(await pdfOf(files)).buffer);
  const { data, width } = PNG.sync.read(page.content);
  const colour = (x, y) =>
    NAMES[[...data.subarray(4 * (y * width + x)).subarray(0, 3)].map((level) => Number(level > 127)).join('')];
  return files.map((_, index) => [6, 34].flatMap((y) => [6, 34].map((x) => colour(index * SIDE + x, y))).join(''));
}

test('a photo stands upright in all eight orientations', async () => {
  const photos = [1, 2, 3, 4, 5, 6, 7, 8].map((orientation) => photo(orientation));
  expect(await quartersOf(photos)).toEqual(['RGBK', 'GRKB', 'KBGR', 'BKRG', 'RBGK', 'BRKG', 'KGBR', 'GKRB']);
  expect(photos.map((bytes) => imageOf(bytes).width)).toEqual([64, 64, 64, 64, 32, 32, 32, 32]);
  expect(imageOf(forged(2, 1, Buffer.alloc(3), { before: [chunk('eXIf', exif(6))] }))).toMatchObject({ height: 2 });
});

test('every kind of PNG and JPEG is painted in its own colours', async () => {
  const kinds = {
    'progressive.jpg': 'rgb RGBK',
    'grey.jpg': 'grey KWKK',
    'cmyk.jpg': 'cmyk RGBK',
    'interlaced.png': 'rgb RGBK',
    '16-bit.png': 'rgb RGBK',
    'palette.png': 'rgb RGBK',
    'palette-clear.png': 'rgb RGBY',
    'alpha-16-bit-interlaced.png': 'rgb RGBY',
    'colour-key.png': 'rgb RGBY',
    'grey-alpha.png': 'grey KWKY',
    '1-bit.png': 'grey WWWK',
  };
  const files = Object.keys(kinds).map(sample);
  const seen = (await quartersOf(files)).map((quarters, index) => `${imageOf(files[index]).colourSpace} ${quarters}`);
  expect(seen).toEqual(Object.values(kinds));
});

test('no metadata reaches the PDF', async () => {
  const secret = 'GPS 51 N 7 E';
  const files = [photo(6, secret), forged(1, 1, Buffer.alloc(2), { before: [chunk('tEXt', `Comment\0${secret}`)] })];
  expect(files.map((bytes) => bytes.includes(secret))).toEqual([true, true]);
  expect(files.map((bytes) => Buffer.from(imageOf(bytes).bytes).includes(secret))).toEqual([false, false]);
  expect(Buffer.from(await pdfOf(files)).includes(secret)).toBe(false);
});

const problemOf = (bytes) => pictureOf(bytes, '').problem?.message;

test.each(['baseline.jpg', 'progressive.jpg', 'palette-clear.png'])('%s is refused wherever it is cut off', (name) => {
  const bytes = sample(name);
  for (let length = 8; length < bytes.length; length++) expect(problemOf(bytes.subarray(0, length))).toMatch(/damaged/);
});

test('a JPEG with a hole in its pixels is refused, although it ends as it should', () => {
  const bytes = sample('busy-progressive.jpg');
  expect(problemOf(bytes)).toBeUndefined();
  const scans = [...bytes.toString('latin1').matchAll(/\xff\xda(?:[^\xff]|\xff\0){150,}/g)];
  expect(scans.length).toBeGreaterThan(2);
  for (const { index } of scans)
    expect(problemOf(Buffer.concat([bytes.subarray(0, index + 30), bytes.subarray(index + 130)]))).toMatch(/damaged/);
});

test('no changed byte ends in an exception', () => {
  for (const name of ['baseline.jpg', 'progressive.jpg'])
    for (const [at, byte] of sample(name).entries())
      expect(() => pictureOf(sample(name).fill(byte ^ (1 << (at % 8)), at, at + 1), '')).not.toThrow();
});

function withFrame(offset, ...bytes) {
  const jpeg = sample('baseline.jpg');
  jpeg.set(bytes, jpeg.indexOf(Buffer.from([0xff, 0xc0])) + offset);
  return jpeg;
}

test.each([
  ['is empty', Buffer.alloc(0)],
  ['is not a PNG or a JPEG', Buffer.from('GIF89a')],
  ['HEIC', Buffer.from('\0\0\0\x18ftypheic')],
  ['Git LFS', Buffer.from('version https://git-lfs.github.com/spec/v1')],
  ['larger than 30,000,000 bytes', Buffer.alloc(PICTURE_LIMITS.bytes + 1)],
  ['50,000 × 50,000 pixels', forged(50_000, 50_000, Buffer.alloc(9))],
  ['65,535 × 65,535 pixels', withFrame(5, 255, 255, 255, 255)],
  ['pixels are missing', withFrame(5, 16, 0, 16, 0)],
  ['pixels are missing', forged(8, 8, Buffer.alloc(9))],
  ['no width', forged(0, 8, Buffer.alloc(9))],
  ['cannot be unpacked', forged(8, 8, Buffer.alloc(5_000_000), { interlace: 1 })],
  ['cannot be unpacked', forged(1, 1, Buffer.from([9, 0]))],
  ['cannot be unpacked', forged(1, 1, Buffer.from([0, 7]), { type: 3, before: [chunk('PLTE', 'rgb')] })],
  ['checksum', sample('palette.png').fill(7, 20, 21)],
  ['rare JPEG', withFrame(1, 0xc9)],
  ['rare JPEG', withFrame(4, 12)],
])('a bad file is told apart: %s', (message, bytes) => {
  expect(problemOf(bytes)).toContain(message);
});

test('the docs state every limit', () => {
  const stated = fileAt('docs/pictures.md').content.matchAll(/\| +([\d,]+) \|$/gm);
  expect([...stated].map(([, number]) => number)).toEqual(Object.values(PICTURE_LIMITS).map(grouped));
});
