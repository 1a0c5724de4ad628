export type Operator = '>=' | '<=' | '>' | '<' | '==' | '!=';

export type Test =
  | { readonly kind: 'flag'; readonly variable: string }
  | { readonly kind: 'compare'; readonly variable: string; readonly operator: Operator; readonly value: number };

export type Condition =
  | Test
  | { readonly kind: 'not'; readonly operand: Condition }
  | { readonly kind: 'and' | 'or'; readonly operands: readonly Condition[] };

/** A test or its negation. A comparison is never negated: its operator is turned round instead. */
export type Literal = Test & { readonly negated: boolean };

/** A condition with every `not` moved down to a flag, and nested groups of one kind merged. */
export type Normal = Literal | { readonly kind: 'and' | 'or'; readonly operands: readonly Normal[] };

export const ID_PATTERN = /^\p{L}[\p{L}\p{M}\p{Nd}_-]*$/u;

/** In any letter case, these cannot name a variable. */
export const CONDITION_WORDS = new Set(['not', 'and', 'or', 'is', 'true', 'false', 'at', 'least', 'most']);

const OPPOSITE = { '>=': '<', '<=': '>', '>': '<=', '<': '>=', '==': '!=', '!=': '==' } as const;

export function compare(left: number, operator: Operator, right: number): boolean {
  switch (operator) {
    case '>=':
      return left >= right;
    case '<=':
      return left <= right;
    case '>':
      return left > right;
    case '<':
      return left < right;
    case '==':
      return left === right;
    case '!=':
      return left !== right;
  }
}

export function normalise(condition: Condition, negated = false): Normal {
  switch (condition.kind) {
    case 'flag':
      return { ...condition, negated };
    case 'compare':
      return { ...condition, operator: negated ? OPPOSITE[condition.operator] : condition.operator, negated: false };
    case 'not':
      return normalise(condition.operand, !negated);
    default: {
      const kind = (condition.kind === 'and') !== negated ? 'and' : 'or';
      const operands = condition.operands.map((operand) => normalise(operand, negated));
      return { kind, operands: operands.flatMap((operand) => (operand.kind === kind ? operand.operands : [operand])) };
    }
  }
}

/** Every test in a condition, with the sense in which it is wanted. */
export function literalsOf(condition: Condition | undefined): Literal[] {
  const leaves = (normal: Normal): Literal[] => ('operands' in normal ? normal.operands.flatMap(leaves) : [normal]);
  return condition ? leaves(normalise(condition)) : [];
}
