import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { stringify } from 'yaml';
import { loadScenario } from '../../src/scenario/load.ts';

export const root = (path = '') => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** A file of this repository, as the library takes it. */
export const fileAt = (path) => ({ name: path, content: readFileSync(root(path), 'utf8') });

/** A scenario from YAML text, or from an object laid over the smallest valid one. */
export function fileOf(scenario) {
  if (typeof scenario === 'string') return { name: 'game.yaml', content: scenario };
  const least = {
    format: 1,
    title: 'A test',
    start: 'hall',
    places: { hall: { name: 'Hall' } },
    anywhere: { leave: { label: 'Leave', ending: 'home' } },
    endings: { home: { title: 'Home', fallback: true } },
  };
  return { name: 'game.yaml', content: stringify({ ...least, ...scenario }, { aliasDuplicateObjects: false }) };
}

/** One plan of a file that must load. */
export function gameOf(file, planId?) {
  const { loaded, diagnostics } = loadScenario(file);
  if (!loaded) throw new Error(diagnostics.map(({ line, message }) => `${line}: ${message}`).join('\n'));
  const { scenario } = loaded;
  return { scenario, plan: scenario.plans.find(({ id }) => id === planId) ?? scenario.plans[0] };
}
