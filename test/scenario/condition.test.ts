import { expect, test } from 'vitest';
import { parseCondition } from '../../src/scenario/parse-condition.ts';

function shown(condition) {
  if (condition.kind === 'flag') return condition.variable;
  if (condition.kind === 'compare') return `${condition.variable}${condition.operator}${condition.value}`;
  return `${condition.kind}(${(condition.operands ?? [condition.operand]).map(shown).join(' ')})`;
}

test.each([
  ['a or b and not c', 'or(a and(b not(c)))'],
  ['(a OR b) And c', 'and(or(a b) c)'],
  ['not turns >= 3 and a', 'and(not(turns>=3) a)'],
  ['a is true and b is false', 'and(a not(b))'],
  ['n is 0 or n at least 3 or n is at most 2', 'or(n==0 n>=3 n<=2)'],
  ['n<1 or n>2 or n!=3 or n=4 or n≥5 or n≤6', 'or(n<1 n>2 n!=3 n==4 n>=5 n<=6)'],
  ['n>-5 and n < 99999999999', 'and(n>-5 n<99999999999)'],
  ['notice and android and is-open', 'and(notice android is-open)'],
])('%s', (text, expected) => {
  expect(shown(parseCondition(text).condition)).toBe(expected);
});

test.each([
  ['a and and b', 6, 'variable'],
  ['a b', 2, '`and`, `or`'],
  ['n >= 1.5', 5, 'whole number'],
  ['n => 1', 2, 'write `>=`'],
  ['!a', 0, 'write `not`'],
  ['3 < n', 0, 'variable'],
  ['n > m', 4, 'whole number'],
  ['(a', undefined, '`)` should follow'],
])('%s is refused', (text, offset, words) => {
  const { error } = parseCondition(text);
  expect(error.offset).toBe(offset);
  expect(`${error.message} ${error.hint}`).toContain(words);
});
