import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chunks } from '../../src/common/lists.ts';
import { saddleStitched } from '../../src/impose/two-up.ts';
import { flatten } from '../../src/layout/walk.ts';
import { halved, papers } from '../../src/theme/paper.ts';
import { piecesOf, textOf } from '../support/pages.ts';
import { fileOf } from '../support/scenarios.ts';
import { RUNS, stub, stubsOn, through } from './paper.ts';

/** What a reader meets, leafing through the stack once it is folded with its first side outside. */
function leafThrough(sides, page, flip) {
  const faces = chunks(sides, 2).map(([front, back]) => {
    const face = (side, seen) => (half) => {
      const found = stubsOn(side, page).find(({ topLeft, bottomRight }) => {
        const [from, to] = [seen(topLeft), seen(bottomRight)];
        return from.y < to.y && (from.x + to.x > front.width ? 'right' : 'left') === half;
      });
      return found?.name ?? 'blank';
    };
    return { outside: face(front, (point) => point), inside: face(back, (point) => through(point, back, flip)) };
  });
  return [
    ...faces.flatMap(({ outside, inside }) => [outside('right'), inside('right')]),
    ...faces.toReversed().flatMap(({ outside, inside }) => [inside('left'), outside('left')]),
  ];
}

describe('the folded booklet', () => {
  it('shows each page once, upright and in order', () => {
    const cases = [fc.integer({ min: 1, max: 70 }), fc.constantFrom('a4', 'letter'), fc.constantFrom('long', 'short')];
    const property = fc.property(...cases, (count, paper, flip) => {
      const size = halved(papers[paper]);
      const names = Array.from({ length: count }, (_, index) => `page ${index + 1}`);
      const sides = saddleStitched(
        names.map((name) => stub(name, size)),
        papers[paper],
        flip,
      );
      expect(leafThrough(sides, size, flip)).toEqual([...names, ...Array((4 - (count % 4)) % 4).fill('blank')]);
    });
    fc.assert(property, RUNS);
  });

  it('gives spare pages to notes, and the last to a back cover', () => {
    const spares = new Set();
    for (let paragraphs = 1; spares.size < 4 && paragraphs < 200; paragraphs += 15) {
      const overview = Array(paragraphs).fill('A line.').join('\n\n');
      const pieces = piecesOf(fileOf({ overview }), { only: ['booklet', 'booklet-folded'] });
      const [pages, sides] = [pieces.get('booklet'), pieces.get('booklet-folded')];
      const spare = 2 * sides.length - pages.length;
      spares.add(spare);
      const notes = flatten(sides.flatMap(({ items }) => items)).filter(({ item }) => item.heading?.title === 'Notes');
      expect(sides.length % 2).toBe(0);
      expect(textOf([sides[0]]).startsWith('The rules of play')).toBe(spare > 0);
      expect(notes).toHaveLength(Math.max(0, spare - 1));
    }
    expect([...spares].sort()).toEqual([0, 1, 2, 3]);
  });

  it('is left out in large print, and so is the advice on it', () => {
    const only = ['kit', 'booklet-folded'];
    expect(textOf(piecesOf(fileOf({}), { only, flip: 'long' }).get('kit'))).toMatch(
      /folded\.pdf on both sides, flipping on the long/,
    );
    const large = piecesOf(fileOf({}), { only, largePrint: true });
    expect([...large.keys()]).toEqual(['kit']);
    expect(textOf(large.get('kit'))).not.toContain('folded');
  });
});
