import { expect, test } from 'vitest';
import { papers } from '../../src/theme/paper.ts';
import { inkOf, piecesOf, textOf } from '../support/pages.ts';
import { fileOf } from '../support/scenarios.ts';
import { houseOf } from './support.ts';

const printed = (page, paper, only = ['kit', 'booklet', 'booklet-folded']) =>
  piecesOf(fileOf({}), { house: houseOf({ page }), paper, only });
const firstRun = (page) => inkOf(page).find(({ item }) => item.kind === 'text').box;

test('a page too large to fold gets a sheet of its own, unscaled, and a note', () => {
  const pieces = printed('6x9in', 'letter');
  const [[cover], [prep, sheet]] = [pieces.get('booklet'), pieces.get('kit')];
  expect(cover).toMatchObject({ width: 432, height: 648 });
  expect(sheet).toMatchObject(papers.letter);
  const { x, y, width } = firstRun(cover);
  expect(firstRun(sheet)).toMatchObject({
    x: expect.closeTo(x + 90),
    y: expect.closeTo(y + 72),
    width: expect.closeTo(width),
  });
  expect(pieces.has('booklet-folded')).toBe(false);
  expect(textOf([prep])).toContain('no folded booklet');
});

test('a smaller page lies against the fold', () => {
  const pieces = printed('5x8in', 'letter');
  const [[cover], [outside]] = [pieces.get('booklet'), pieces.get('booklet-folded')];
  const front = inkOf(outside).find(({ item, box }) => item.kind === 'text' && box.x > 396).box;
  expect([front.x, front.y]).toEqual([expect.closeTo(firstRun(cover).x + 396), expect.closeTo(firstRun(cover).y + 18)]);
  expect(textOf(pieces.get('kit'))).not.toContain('no folded booklet');
});

test('a page larger than the paper stops only the file that must lie on that paper', () => {
  expect(() => printed('210x297mm', 'letter')).toThrow('larger than the paper');
  expect(printed('210x297mm', 'letter', ['booklet']).has('booklet')).toBe(true);
});
