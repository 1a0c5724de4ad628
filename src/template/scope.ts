import { TemplateError } from './document.ts';
import { fieldOf } from './guard.ts';
import type { Helpers } from './helpers.ts';
import type { Body, Pairs, Start, Value } from './steps.ts';

/** All that a mustache can reach from where it stands. */
export interface Scope {
  readonly root: unknown;
  readonly helpers: Helpers;
  /** `this`, then where each `../` leads. */
  readonly contexts: readonly unknown[];
  /** `@index`, `@first` and `@last` of each `#each` around it, innermost first. */
  readonly loops: readonly Readonly<Record<string, unknown>>[];
  readonly named: Readonly<Record<string, unknown>>;
  readonly inlines: ReadonlyMap<string, Body>;
}

/** The scope inside a block. The block's `as |names|` take what is `given`, in order. */
export function inside(scope: Scope, { names }: Body, context: unknown, given: readonly unknown[]): Scope {
  const contexts = context === scope.contexts[0] ? scope.contexts : [context, ...scope.contexts];
  if (names.length === 0) return { ...scope, contexts };
  const named = Object.fromEntries(names.map((name, index) => [name, given[index]]));
  return { ...scope, contexts, named: { ...scope.named, ...named } };
}

export function evaluate(value: Value, scope: Scope): unknown {
  if (value.kind === 'literal') return value.value;
  if (value.kind === 'path') return value.keys.reduce(fieldOf, startOf(value.start, scope));
  const values = value.values.map((each) => evaluate(each, scope));
  return scope.helpers[value.name](values, evaluatePairs(value.pairs, scope));
}

export function evaluatePairs(pairs: Pairs, scope: Scope): Record<string, unknown> {
  return Object.fromEntries(pairs.map(([name, value]) => [name, evaluate(value, scope)]));
}

function startOf(start: Start, { root, contexts, loops, named }: Scope): unknown {
  if (start.kind === 'named') return named[start.name];
  if (start.kind === 'data') return start.name === 'root' ? root : loops[start.out]?.[start.name];
  if (start.out < contexts.length) return contexts[start.out];
  throw new TemplateError('`../` leads out of this file', 'start from `@root.`, or pass the value to the partial');
}
