import { literalsOf } from '../../../scenario/condition.ts';
import { isCounter, type Scenario } from '../../../scenario/scenario.ts';
import { actorsOf } from '../actors.ts';
import type { Note } from '../finding.ts';

/** Flags that no condition tests, and flags that are tested but never change. */
export function* unusedFlags(scenario: Scenario): Generator<Note> {
  const actors = actorsOf(scenario);
  const conditions = [
    ...actors.map(({ condition }) => condition),
    ...scenario.endings.map(({ requires }) => requires),
    ...scenario.claims.map(({ when }) => when),
    scenario.rounds?.requires,
  ];
  const read = new Set(conditions.flatMap(literalsOf).map(({ variable }) => variable));
  const settings = actors.flatMap(({ set }) => set);
  for (const { id: at } of scenario.variables.filter((variable) => !isCounter(variable))) {
    const values = new Set([
      ...scenario.plans.map(({ start }) => start.get(at)),
      ...settings.filter(({ variable }) => variable === at).map(({ value }) => value),
    ]);
    if (!read.has(at)) yield { code: 'flag-never-read', at };
    else if (values.size === 1) yield { code: 'flag-never-set', at, value: values.has(true) };
  }
}
