import { CONDITION_WORDS, type Condition, ID_PATTERN, type Operator } from './condition.ts';

/** Together these keep the parser's recursion, and every walk over a condition, shallow. */
export const CONDITION_LIMITS = { characters: 4000, depth: 40 };

export interface ConditionError {
  readonly code: 'condition-syntax' | 'limit';
  readonly message: string;
  readonly hint: string;
  /** The word at fault, where there is one. */
  readonly token?: string;
}

const TOKEN = /\p{L}[\p{L}\p{M}\p{Nd}_-]*|[+-]?\d+(?:\.\d+)?|[<>=!]+|&&|\|\||\S/gu;
const OPERATORS = new Map<string, Operator>([
  ...(['>=', '<=', '>', '<', '==', '!='] as const).map((operator): [string, Operator] => [operator, operator]),
  ['=', '=='],
  ['≥', '>='],
  ['≤', '<='],
  ['≠', '!='],
]);
const MEANT = new Map(
  Object.entries({
    '&&': 'and',
    '&': 'and',
    ',': 'and',
    '||': 'or',
    '|': 'or',
    '!': 'not',
    '=>': '>=',
    '=<': '<=',
    '<>': '!=',
  }),
);

class Stop extends Error {
  constructor(readonly error: ConditionError) {
    super(error.message);
  }
}

export function parseCondition(text: string): { condition: Condition } | { error: ConditionError } {
  if (text.length > CONDITION_LIMITS.characters) {
    const message = `the condition is longer than ${CONDITION_LIMITS.characters} characters`;
    return { error: { code: 'limit', message, hint: 'let an event set a flag for part of it' } };
  }
  const tokens = text.match(TOKEN) ?? [];
  let next = 0;

  function take(...words: string[]): boolean {
    const found = words.every((word, offset) => tokens[next + offset]?.toLowerCase() === word);
    if (found) next += words.length;
    return found;
  }

  function expected(what: string): never {
    const token = tokens[next];
    const meant = MEANT.get(token ?? '');
    throw new Stop({
      code: 'condition-syntax',
      message:
        token === undefined ? `the condition stops where ${what} should follow` : `expected ${what}, not \`${token}\``,
      hint: meant ? `write \`${meant}\`` : 'a condition reads like `door-open and not (alarm or turns < 3)`',
      token,
    });
  }

  function group(kind: 'and' | 'or', depth: number): Condition {
    const operand = (): Condition => (kind === 'or' ? group('and', depth) : unary(depth));
    const operands: [Condition, ...Condition[]] = [operand()];
    while (take(kind)) operands.push(operand());
    return operands.length > 1 ? { kind, operands } : operands[0];
  }

  function unary(depth: number): Condition {
    if (depth > CONDITION_LIMITS.depth) {
      const message = `the condition is nested more than ${CONDITION_LIMITS.depth} deep`;
      throw new Stop({ code: 'limit', message, hint: 'remove brackets that change nothing' });
    }
    if (take('not')) return { kind: 'not', operand: unary(depth + 1) };
    if (!take('(')) return test();
    const inner = group('or', depth + 1);
    return take(')') ? inner : expected('`)`');
  }

  function test(): Condition {
    const variable = tokens[next] ?? '';
    if (!ID_PATTERN.test(variable) || CONDITION_WORDS.has(variable.toLowerCase())) expected('a variable’s id');
    next++;
    const flag: Condition = { kind: 'flag', variable };
    const operator = comparison();
    if (!operator) return flag;
    if (operator === '==' || operator === '!=') {
      const truth = take('true') ? true : take('false') ? false : undefined;
      if (truth !== undefined) return truth === (operator === '==') ? flag : { kind: 'not', operand: flag };
    }
    if (!/^[+-]?\d+$/.test(tokens[next] ?? '')) expected('a whole number');
    return { kind: 'compare', variable, operator, value: Number(tokens[next++]) };
  }

  function comparison(): Operator | undefined {
    if (take('at', 'least') || take('is', 'at', 'least')) return '>=';
    if (take('at', 'most') || take('is', 'at', 'most')) return '<=';
    if (take('is', 'not')) return '!=';
    if (take('is')) return '==';
    const operator = OPERATORS.get(tokens[next] ?? '');
    if (operator) next++;
    return operator;
  }

  try {
    const condition = group('or', 0);
    return next < tokens.length ? expected('`and`, `or` or a comparison') : { condition };
  } catch (thrown) {
    if (thrown instanceof Stop) return { error: thrown.error };
    throw thrown;
  }
}
