import { type Condition, literalsOf, type Normal, normalise } from '../../scenario/condition.ts';
import type { Connection, Effects, Scenario } from '../../scenario/scenario.ts';
import { checklistOf } from './conditions.ts';

export type Opening = 'opens' | 'may-open' | 'shuts' | 'may-shut';

/**
 * What the flags that a choice or an event sets do to each connection's condition.
 * It says "opens" or "shuts" only where that follows from those flags and from what was `required` to get here.
 */
export function openingsOf(
  scenario: Scenario,
  { set }: Effects,
  required: Condition | undefined,
): Map<Opening, Connection[]> {
  const written = new Map(
    set.flatMap(({ variable, value }) => (typeof value === 'boolean' ? [[variable, value] as const] : [])),
  );
  const known = new Map([
    ...checklistOf(required).flatMap((clause) =>
      clause.kind === 'flag' ? [[clause.variable, !clause.negated] as const] : [],
    ),
    ...written,
  ]);
  const openings = new Map<Opening, Connection[]>();
  for (const connection of scenario.connections) {
    const touched = literalsOf(connection.requires).filter(({ variable }) => written.has(variable));
    if (!connection.requires || touched.length === 0) continue;
    const helps = touched.some(({ variable, negated }) => written.get(variable) !== negated);
    const after = truthOf(normalise(connection.requires), known);
    if (after !== undefined && after !== helps) continue;
    const opening = after === undefined ? (helps ? 'may-open' : 'may-shut') : after ? 'opens' : 'shuts';
    openings.set(opening, [...(openings.get(opening) ?? []), connection]);
  }
  return openings;
}

function truthOf(normal: Normal, known: ReadonlyMap<string, boolean>): boolean | undefined {
  if (!('operands' in normal)) {
    const value = known.get(normal.variable);
    return value === undefined ? undefined : value !== normal.negated;
  }
  const truths = normal.operands.map((operand) => truthOf(operand, known));
  const decisive = normal.kind === 'or';
  return truths.includes(decisive) ? decisive : truths.includes(undefined) ? undefined : !decisive;
}
