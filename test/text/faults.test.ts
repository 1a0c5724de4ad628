import { describe, expect, it } from 'vitest';
import { build } from '../../src/index.ts';
import { faultsOf } from '../../src/layout/faults.ts';
import { loadScenario } from '../../src/scenario/load.ts';
import { fileOf } from '../support/scenarios.ts';

const lineOf = ({ content }, part) => content.split('\n').findIndex((line) => line.includes(part)) + 1;

async function errorsOf(file) {
  const { files, diagnostics } = await build(file, { only: ['booklet'] });
  expect(files).toBeUndefined();
  return diagnostics.filter(({ severity }) => severity === 'error');
}

describe('missing-glyph', () => {
  it('names the characters of a line together, and says how to add a font', async () => {
    const file = fileOf({ overview: 'First.\n\nThe 門 and the 番.\n', truth: 'A 🐉' });
    const hint = expect.stringContaining('--font FILE');
    expect(await errorsOf(file)).toMatchObject([
      { code: 'missing-glyph', line: lineOf(file, '門'), message: 'no font has “門” (U+9580) or “番” (U+756A)', hint },
      { code: 'missing-glyph', line: lineOf(file, '🐉'), message: 'no font has “🐉” (U+1F409)' },
    ]);
  });

  it('finds a character that was typed decomposed', async () => {
    const file = fileOf({ truth: `Say ${'が'.normalize('NFD')}` });
    expect(await errorsOf(file)).toMatchObject([{ line: lineOf(file, 'Say') }]);
  });

  it('does not flood', async () => {
    const lines = Array.from({ length: 30 }, (_, index) => `${String.fromCodePoint(0x5000 + index)}甲乙丙丁戊己庚`);
    const errors = await errorsOf(fileOf({ overview: lines.join('\n\n') }));
    expect(errors).toHaveLength(8);
    expect(errors[0].message).toMatch(/or 3 other characters$/);
    expect(errors[7].cause).toBe('the same goes for 22 later lines');
  });
});

describe('does-not-fit', () => {
  const name = `The keeper's ${'very '.repeat(60)}long hall`;
  const file = fileOf({ overview: 'The keeper is very old.', places: { hall: { name } } });
  const { source } = loadScenario(file).loaded;

  it.each([
    ['the whole of it', name],
    ['it, cut short, after a code and with curled quotes', `P1 ${name.replace("'", '’')}`.slice(0, 200)],
    ['its end, and other values', 'very very long hall Leave Home The keeper is'],
  ])('points at a text when what overflows is %s', (_, overflow) => {
    const page = { width: 1, height: 1, items: [], overflow };
    expect(faultsOf([page, page], source)).toMatchObject([{ code: 'does-not-fit', line: lineOf(file, 'name:') }]);
  });
});
