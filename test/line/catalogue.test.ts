import { expect, it } from 'vitest';
import { catalogueCsv, catalogueJson } from '../../src/line/catalogue.ts';

const entry = {
  title: 'T',
  code: null,
  minutes: 90,
  players: null,
  notice: null,
  pages: 8,
  cards: 0,
  warnings: 1,
  kit: 'k',
};
const rowOf = (fields) => catalogueCsv([{ ...entry, ...fields }]).replace(/^.*\r\n/, '');

it('starts with a byte order mark and a header, ends rows with CRLF, and leaves numbers bare', () => {
  expect(catalogueCsv([{ ...entry, title: 'Zoë’s "Inn"; a, b', notice: 'One\nTwo' }])).toBe(
    '\ufeff"title","code","minutes","players","notice","pages","cards","warnings","kit"\r\n' +
      '"Zoë’s ""Inn""; a, b",,90,,"One\nTwo",8,0,1,"k"\r\n',
  );
});

it.each(['=1+1', '+1', '-1', '@A1', '\t=1', '\r=1', '1-2', '3/4', '007', '2E5', '10:30', 'MAR-01'])(
  'keeps %j text in every column of text',
  (text) => {
    const cell = `"'${text}"`;
    expect(rowOf({ title: text, code: text, notice: text, kit: text })).toBe(
      `${cell},${cell},90,,${cell},8,0,1,${cell}\r\n`,
    );
  },
);

it.each([
  ['3-5', '3–5'],
  ['3 - 5', '3–5'],
  ['4', '4'],
  ['3/4', "'3/4"],
])('writes %s players as %s, which is no date', (players, cell) => {
  expect(rowOf({ players }).split(',')[3]).toBe(`"${cell}"`);
});

it('changes no text in the JSON', () => {
  const kits = [{ ...entry, title: '=1+1', players: '3-5' }];
  expect(JSON.parse(catalogueJson(kits))).toEqual({ format: 1, kits });
});
