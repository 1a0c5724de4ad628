import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { openHouse } from '../../src/files/house.ts';
import { scratch } from '../support/cli.ts';

/** Writes a house, given as YAML or as its fields, and some files beside it. Gives the house file's path. */
export function houseFile(house, files = {}) {
  const folder = scratch();
  const text = typeof house === 'string' ? house : stringify({ format: 1, ...house });
  for (const [path, content] of Object.entries({ 'house.yaml': text, ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return join(folder, 'house.yaml');
}

/** A house that must be sound. */
export function houseOf(fields, files = {}) {
  const { house, diagnostics } = openHouse(houseFile(fields, files));
  if (!house) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return house;
}
