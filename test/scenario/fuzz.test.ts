import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fails } from '../../src/diagnostics/diagnostic.ts';
import { textOf } from '../../src/input/read.ts';
import { loadScenario } from '../../src/scenario/load.ts';
import { parseCondition } from '../../src/scenario/parse-condition.ts';
import { damaged, FUZZ_TIMEOUT, fuzz, strungFrom } from '../input/fuzzing.ts';
import { fileAt } from '../support/scenarios.ts';

const games = ['clock', 'loop'].map((name) =>
  fileAt(`templates/starters/${name}.yaml`).content.replace(/^ *#.*\n/gm, ''),
);
const pieces = [
  ...':,#-?*&!|>%@`"\'[]{}\\\n\r\t “\u00a0\u0002\u0018\u001b\u001f\u0085\u2028\ufeff\ufffd\ud800',
  ...[
    '',
    ': ',
    '- ',
    '? ',
    '\n  ',
    '\n---\n',
    '\n...\n',
    '%YAML 1.1\n',
    '&a ',
    '*a ',
    '<<: ',
    '!!set ',
    '!!binary ',
    '!!omap ',
    '>-\n',
  ],
  ...['null', '~', '[]', '{}', '-1', '1e999', '99999999999999999999', 'true', 'constructor', '__proto__', 'a', 'a: '],
];

function survives(content) {
  const file = { name: 'game.yaml', content };
  const { loaded, diagnostics } = loadScenario(file);
  const lines = textOf(file).split('\n');
  expect(loaded === undefined).toBe(fails(diagnostics));
  for (const { line, column, hint } of diagnostics) {
    expect(column).toBeGreaterThanOrEqual(1);
    expect(column).toBeLessThanOrEqual(lines[line - 1].length + 1);
    expect(hint).toBeTruthy();
  }
  expect(JSON.stringify(loaded?.scenario ?? '').replaceAll('\\\\', '')).not.toMatch(/\\[ubfr]|\p{Cc}/u);
}

test('a damaged scenario loads, or gets errors that point into it', { timeout: FUZZ_TIMEOUT }, () => {
  fuzz(damaged(games, pieces), 200, survives);
});

test('so does a heap of YAML’s marks, or of bytes', { timeout: FUZZ_TIMEOUT }, () => {
  const bytes = fc.tuple(fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf]), fc.uint8Array());
  fuzz(
    fc.oneof(
      strungFrom(pieces, 14),
      bytes.map(([mark, rest]) => Uint8Array.of(...mark, ...rest)),
    ),
    1000,
    survives,
  );
});

test('a condition is read, or its error points at one of its words', { timeout: FUZZ_TIMEOUT }, () => {
  const words = [
    'a',
    'é-1',
    ' ',
    ' ',
    'not ',
    ' and ',
    ' OR ',
    ' is ',
    ' at ',
    'least ',
    'true',
    '3',
    '-',
    '.',
    ...'()<>=!≥&“',
  ];
  fuzz(strungFrom(words, 12), 2000, (text) => {
    const { condition, error } = parseCondition(text);
    if (condition) expect(parseCondition(`(${text})`)).toEqual({ condition });
    else expect(text.startsWith(error.token ?? '', error.offset)).toBe(true);
  });
});
