import type { Path } from '../../input/tree.ts';
import type { Game } from '../../rules/game.ts';
import { type Condition, type Normal, normalise, type Operator } from '../../scenario/condition.ts';
import { byId, type Counter, type Scenario } from '../../scenario/scenario.ts';
import type { Actor } from './actors.ts';

/** One of the things that must all be true for something to happen. */
export interface Clause {
  readonly test: Condition;
  /** Where it is written. */
  readonly path: Path;
  /** The condition that it is a part of. */
  readonly whole?: Condition;
  /** Set where the test says that this cost can be paid. */
  readonly cost?: number;
}

export function comparison(variable: string, operator: Operator, value: number): Condition {
  return { kind: 'compare', variable, operator, value };
}

/** True until the first reset. */
export function firstRound({ scenario: { rounds }, plan }: Game): Condition | undefined {
  return rounds && comparison(rounds.counter, '<=', Number(plan.start.get(rounds.counter)));
}

export function allOf(conditions: readonly (Condition | undefined)[]): Condition | undefined {
  const operands = conditions.filter((condition) => condition !== undefined);
  return operands.length > 1 ? { kind: 'and', operands } : operands[0];
}

/** The parts of a condition that must all be true, with `not` left only on flags. */
export function conjunctsOf(condition: Condition | undefined): Condition[] {
  if (!condition) return [];
  const normal = normalise(condition);
  return (normal.kind === 'and' ? normal.operands : [normal]).map(plain);
}

/** The flag and the value that a conjunct asks for, if that is all it asks. */
export function flagTest(test: Condition): { readonly variable: string; readonly value: boolean } | undefined {
  const flag = test.kind === 'not' ? test.operand : test;
  return flag.kind === 'flag' ? { variable: flag.variable, value: flag === test } : undefined;
}

export function clausesIn(whole: Condition | undefined, path: Path): Clause[] {
  return conjunctsOf(whole).map((test) => ({ test, path, whole }));
}

/** What an actor needs: its condition and, unless it is an event, the means to pay. */
export function clausesOf({ variables }: Scenario, { kind, condition, spend, path }: Actor): Clause[] {
  if (kind === 'events') return clausesIn(condition, [...path, 'when']);
  const costs = spend.map(({ variable, amount }) => ({
    test: comparison(variable, '>=', (byId(variables, variable) as Counter).min + amount),
    path: [...path, 'spend', variable],
    cost: amount,
  }));
  return [...clausesIn(condition, [...path, 'requires']), ...costs];
}

function plain(normal: Normal): Condition {
  if ('operands' in normal) return { kind: normal.kind, operands: normal.operands.map(plain) };
  const { negated, ...test } = normal;
  return negated ? { kind: 'not', operand: test } : test;
}
