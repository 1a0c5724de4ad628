import { expect, test } from 'vitest';
import * as z from 'zod';
import { check } from '../../src/build/check.ts';
import { expected } from '../../src/input/expected.ts';
import { scenarioSchema } from '../../src/scenario/schema.ts';
import { piecesOf, textOf } from '../support/pages.ts';
import { fileAt, fileOf } from '../support/scenarios.ts';
import { table } from '../support/tables.ts';

/** A table for an object, and then for each object within it. `seen` holds the shapes that have one already. */
function tables(object, path, seen) {
  const below = [];
  const rows = Object.entries(object.shape).map(([name, field]) => {
    const type = field instanceof z.ZodOptional ? field.unwrap() : field;
    const inner = type.valueType ?? type.element ?? type;
    let value = expected(type);
    if (inner instanceof z.ZodObject) {
      const own = [...path, name, ...(type.valueType ? ['ID'] : [])];
      if (!seen.has(inner.shape)) {
        seen.set(inner.shape, own.join('.'));
        below.push(...tables(inner, own, seen));
      }
      const heading = seen.get(inner.shape);
      const lead = type.valueType ? 'by id: ' : type.element ? 'a list: ' : '';
      value = `${lead}[${heading}](#${heading.replaceAll('.', '').toLowerCase()})`;
    } else if (inner !== type) {
      value = `${type.valueType ? 'by id' : 'a list'}, each ${expected(inner)}`;
    }
    return [type === field ? `**\`${name}\`**` : `\`${name}\``, value, field.description];
  });
  return [`## ${path.join('.') || 'Top level'}\n\n${table(['Field', 'Value', 'Meaning'], rows)}`, ...below];
}

test('the field tables are current', async () => {
  const intro =
    '# Fields\n\nEvery field of [format 1](format.md). Those in **bold** are required.\nThis page is made from `src/scenario/schema.ts` by `npx vitest run test/scenario/docs --update`.';
  const page = `${[intro, ...tables(scenarioSchema, [], new Map())].join('\n\n')}\n`;
  expect(page).not.toContain('undefined');
  await expect(page).toMatchFileSnapshot('../../docs/fields.md');
});

const fenced = (page) =>
  [...fileAt(page).content.matchAll(/^```(\w+)\n(.*?)^```$/gms)].map(([, kind, body]) => ({ kind, body }));

test('the example of the format is a sound game', () => {
  expect(check(fileOf(fenced('docs/format.md')[0].body)).diagnostics).toEqual([]);
});

test('the tutorial’s edits apply in turn, give the codes that it shows, and end in a kit', () => {
  let game = fileAt('templates/starters/clock.yaml').content;
  const steps = fenced('docs/tutorial.md');
  for (const [index, { kind, body }] of steps.entries()) {
    if (kind !== 'diff') continue;
    for (const hunk of body.split('@@\n')) {
      const side = (other) => hunk.replace(new RegExp(`^\\${other}.*\\n`, 'gm'), '').replace(/^./gm, '');
      expect(game.split(side('+')), hunk).toHaveLength(2);
      game = game.replace(side('+'), side('-'));
    }
    const shown = steps[index + 1]?.kind === 'text' ? steps[index + 1].body.match(/^\w+\[.*?]/gm) : [];
    const found = check(fileOf(game)).diagnostics.map(({ severity, code }) => `${severity}[${code}]`);
    expect.soft(found, body).toEqual(shown);
  }
  const booklet = piecesOf(fileOf(game), { plan: 'hard', only: ['booklet'] }).get('booklet');
  expect(textOf(booklet)).toContain('The old weir');
});
