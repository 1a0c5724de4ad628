import { type Condition, type Literal, type Normal, normalise } from '../../scenario/condition.ts';
import { byId, type Variable } from '../../scenario/scenario.ts';
import { marked, type Phrase, phrase } from '../../theme/phrase.ts';
import type { Kit } from '../kit.ts';
import { amountOf, counterOf, unitOf } from './amounts.ts';

/** `short` names are for pieces where room is tight. */
export type Naming = 'full' | 'short';

const TESTS = {
  '>=': ['test.at-least', 0],
  '>': ['test.at-least', 1],
  '<=': ['test.at-most', 0],
  '<': ['test.at-most', -1],
  '==': ['test.exactly', 0],
  '!=': ['test.other-than', 0],
} as const;

/** A variable's name as it stands on the state sheet. It is always bold, which sets it off from the words around it. */
export function nameOf(variable: Variable, naming: Naming): Phrase {
  return marked({ bold: true }, naming === 'short' ? variable.short : variable.label);
}

/** The things that must all be true. None where there is no condition. */
export function checklistOf(condition: Condition | undefined): readonly Normal[] {
  const normal = condition && normalise(condition);
  return normal?.kind === 'and' ? normal.operands : normal ? [normal] : [];
}

/** A whole condition as a person would say it. Empty where there is none. */
export function conditionOf(kit: Kit, condition: Condition | undefined, naming: Naming = 'full'): Phrase {
  return condition ? clauseOf(kit, normalise(condition), naming) : [];
}

export function clauseOf(kit: Kit, normal: Normal, naming: Naming): Phrase {
  if (!('operands' in normal)) return testOf(kit, normal, naming);
  const parts = normal.operands.map((operand) =>
    'operands' in operand ? phrase('(', clauseOf(kit, operand, naming), ')') : testOf(kit, operand, naming),
  );
  return kit.words.list(parts, normal.kind);
}

function testOf(kit: Kit, literal: Literal, naming: Naming): Phrase {
  const { scenario, words } = kit;
  const name = nameOf(byId(scenario.variables, literal.variable), naming);
  if (literal.kind === 'flag') return literal.negated ? words.phrase('test.unticked', { name }) : name;
  const [key, shift] = TESTS[literal.operator];
  const { variable } = literal;
  const amount = literal.value + shift;
  const counter = counterOf(kit, variable);
  if (!unitOf(kit, counter) || variable === scenario.rounds?.counter) {
    return words.phrase('test.named', { name, test: words.phrase(key, { amount }) });
  }
  const test = words.phrase(key, { amount: amountOf(kit, { variable, amount }) });
  return counter.kind === 'clock' && kit.plan.start.get(variable) !== counter.min
    ? words.phrase('test.left', { test })
    : test;
}
