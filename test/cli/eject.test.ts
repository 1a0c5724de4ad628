import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { run } from '../../src/cli/eject/run.ts';
import { shippedAssets } from '../../src/files/assets.ts';
import { filesIn, kitwright, scratch } from '../support/cli.ts';
import { fileAt } from '../support/scenarios.ts';

test('copies templates and partials as they are shipped, and says how to use them', () => {
  const cwd = scratch();
  const { status, stdout } = kitwright(['eject', 'cards.hbs', 'cover', 'partials/cover'], { cwd });
  expect(status).toBe(0);
  expect(stdout).toContain('--templates templates');
  const paths = Object.keys(filesIn(cwd));
  expect(paths).toEqual(['templates/cards.hbs', 'templates/partials/cover.hbs']);
  for (const path of paths) expect(readFileSync(join(cwd, path), 'utf8')).toBe(fileAt(path).content);
});

test('lists every template and partial when given no name', () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  run([], { out: scratch() });
  const lines = write.mock.calls.join('').split('\n');
  expect(lines.map((line) => line.trim())).toEqual(expect.arrayContaining([...shippedAssets().templates.keys()]));
});

test('writes nothing where a name is unknown or a file is there already', () => {
  const out = scratch();
  writeFileSync(join(out, 'cards.hbs'), 'mine');
  const before = filesIn(out);
  expect(() => run(['tiles', 'covr'], { out })).toThrow('did you mean `partials/cover`?');
  expect(() => run(['tiles', 'cards'], { out })).toThrow(/not to overwrite .*cards\.hbs/);
  expect(filesIn(out)).toEqual(before);
});
