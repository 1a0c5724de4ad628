import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { openHouse } from '../../src/files/house.ts';
import { houseFile } from './support.ts';

/** Each line of a house file, with what must be said of it. */
const LINES = [
  ['format: 1'],
  ['lgal: Ours', 'did you mean `legal`?'],
  ['fonts:'],
  ['  serif: { regular: gone.ttf }', 'there is no such file'],
  ['  sans: { regular: notes.txt }', 'not a TrueType or OpenType font'],
  ['  display: { bold: Cabin-Bold.otf }', 'needs `regular`'],
  ['colours:'],
  ['  ink: #101010', 'put the colour in straight quotes'],
  ['  muted: grey', 'must be a colour'],
  ['  accent: "#ffee00"', 'too pale'],
  ['  tint: "#202020"', 'make `tint` lighter'],
  ['scale: 0.8', 'from 0.95'],
  ['page: poker', 'such as 6x9in'],
  ['text:'],
  ['  bdy: { size: 10 }', 'did you mean `body`?'],
  ['  body: { size: 9 }', 'give 9.5 or more'],
  ['  small: { size: 7.5 }', 'give 8 or more'],
  ['  map-note: { size: 6 }', 'give 7 or more'],
  ['  h1: { leading: 10 }', 'would touch'],
  ['boxes:'],
  ['  constructor: { radius: 2 }', 'no box style'],
  ['  read: { fill: ink }', '`tint`, `shade`, `paper` or `none`'],
  ['  panel: { padding: [1, 2] }', 'top, right, bottom and left'],
  ['logo: { file: notes.txt, alt: A lamp }', 'PNG'],
  ['imprint: { contact: here }', 'needs `name`'],
  ['options: { card-size: 10x10mm }', 'too small'],
  ['labels:'],
  ['  not a language: { notes: Jottings }', 'not a language tag'],
  ['  en:'],
  ['    note: Jottings', 'did you mean `notes`?'],
  ['    revision: Edition', 'leaves out `{revision}`'],
  ['    players_one: One guest', 'needs the plural form `other`'],
  ['    minutes: "{count} min"'],
  ['    minutes_one: A minute', 'both as one text and by its plural forms'],
  ['templates: nowhere', 'there is no such file or folder'],
];

test('every mistake is reported in one run, at its line', () => {
  const path = houseFile(LINES.map(([line]) => line).join('\n'), { 'notes.txt': 'Neither a font nor a picture.' });
  const { house, diagnostics } = openHouse(path);
  expect(house).toBeUndefined();
  expect(diagnostics.map(({ line, message, hint }) => [line, `${message}: ${hint}`])).toEqual(
    LINES.flatMap(([, says], index) => (says ? [[index + 1, expect.stringContaining(says)]] : [])),
  );
  expect(diagnostics.filter(({ severity, file, hint }) => severity !== 'error' || file !== path || !hint)).toEqual([]);
});

test('a house lists the files that it needs, even while they are missing', () => {
  const fonts = { serif: { regular: 'type/own.ttf', bold: 'Cabin-Bold.otf' } };
  const { paths } = openHouse(houseFile({ fonts, logo: { file: 'logo.png', alt: 'A lamp' }, templates: 'pages' }));
  expect(paths.map((path) => basename(path)).sort()).toEqual(['house.yaml', 'logo.png', 'own.ttf', 'pages']);
});

test('its stamp follows what it names, and not where it lies', () => {
  const stampWith = (font, padding) =>
    openHouse(
      houseFile(
        { fonts: { serif: { regular: 'own.otf' } }, templates: 'pages' },
        { 'own.otf': readFileSync(`fonts/${font}`), 'pages/partials/imprint.hbs': padding },
      ),
    ).house.stamp;
  const stamp = stampWith('Karla-Regular.otf', '');
  expect(stampWith('Karla-Regular.otf', '')).toEqual({ name: 'house.yaml', sha256: stamp.sha256 });
  expect(stampWith('Cabin-Regular.otf', '').sha256).not.toBe(stamp.sha256);
  expect(stampWith('Karla-Regular.otf', ' ').sha256).not.toBe(stamp.sha256);
});

test('an unknown short name lists the looks', () => {
  expect(() => openHouse('almanack')).toThrow('almanac, dossier or fable');
});
