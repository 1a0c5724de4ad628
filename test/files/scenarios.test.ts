import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readInputFile, scenarioPaths } from '../../src/files/scenarios.ts';
import { LIMITS } from '../../src/input/limits.ts';
import { loadScenario } from '../../src/scenario/load.ts';
import { scratch } from '../support/cli.ts';

test('a huge file is refused without being read whole', () => {
  const path = join(scratch(), 'film.yaml');
  writeFileSync(path, '');
  truncateSync(path, 20 * LIMITS.fileBytes);
  const file = readInputFile(path);
  expect(file.content.length).toBe(LIMITS.fileBytes + 1);
  expect(loadScenario(file).diagnostics).toMatchObject([{ code: 'limit' }]);
});

test('a folder stands for the YAML files in it', () => {
  const folder = scratch();
  for (const name of ['b é.YML', 'a.yaml', '._a.yaml', 'kitwright.schema.json']) writeFileSync(join(folder, name), '');
  mkdirSync(join(folder, 'old.yaml'));
  expect(scenarioPaths([folder])).toEqual([join(folder, 'a.yaml'), join(folder, 'b é.YML')]);
  expect(() => scenarioPaths([join(folder, 'old.yaml')])).toThrow('holds no .yaml');
  expect(() => readInputFile(join(folder, 'gone.yaml'))).toThrow('no such file');
});
