import type { Condition } from '../../scenario/condition.ts';
import type { Budget } from '../budget.ts';
import type { Witnessed } from '../facts.ts';
import { rangesOf } from '../model/guard.ts';
import { questionOf } from '../model/question.ts';
import { witnessOf } from '../model/route.ts';
import type { Chart } from './chart.ts';
import type { Cheapest } from './cheapest.ts';
import { after, type Machine } from './machine.ts';
import { passes, testOf, type Words } from './words.ts';

/** Whether some play ends in an ending, if one is given, and leaves a condition true. */
export type Witness = (ending?: string, when?: Condition) => Witnessed;

export function witnessIn(machine: Machine, { states, finishes }: Chart, cheapest: Cheapest, budget: Budget): Witness {
  const { model, fields } = machine;
  const { endings, variables } = model.game.scenario;
  // The state after a last step counts too, where a condition can tell it from the one before.
  const afterAnyPlay = [
    { states: [...states.keys()] },
    ...finishes.filter(({ step }) => step?.action.effects.some(({ slot }) => slot < variables.length)),
  ];
  return (ending, when) => {
    if (budget.left() <= 0) return { exists: null };
    const question = questionOf(model, { endings: ending === undefined ? undefined : [ending], when });
    const test = testOf(fields, question.goal);
    const among = ending === undefined ? afterAnyPlay : finishes.filter((each) => endings[each.ending]?.id === ending);
    const plan = cheapest(among, (state, step) => {
      const words = states[state] as Words;
      return passes(test, step ? after(machine, words, step, budget) : words);
    });
    budget.spend(states.length * rangesOf(question.goal).length);
    return witnessOf(question, plan ?? false, budget);
  };
}
