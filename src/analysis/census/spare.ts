import { isCounter } from '../../scenario/scenario.ts';
import { type Budget, MOST_HELD } from '../budget.ts';
import { after, endingIn, GOES_ON, type Machine, openingOf, type Rule, stepsIn, withStart } from './machine.ts';
import { keyOf, passes, type Words } from './words.ts';

/** How far each counter's start can be lowered with an ending staying reachable. `reachable` has a bit for each. */
export function spareOf(
  machine: Machine,
  reachable: number,
  budget: Budget,
): (ending: number) => Record<string, number> | null {
  const { scenario, plan } = machine.model.game;
  const counters = scenario.variables.filter(isCounter).filter(({ id }) => id !== scenario.rounds?.counter);
  /** For each counter, the endings that are left after lowering it by 1, by 2, and so on. */
  const left: [string, number[]][] = [];
  for (const { id, min } of counters) {
    const kept: number[] = [];
    for (let start = Number(plan.start.get(id)) - 1; start >= min && kept.at(-1) !== 0; start--) {
      const endings = reachedOf(withStart(machine, id, start), kept.at(-1) ?? reachable, budget);
      if (endings === null) return () => null;
      kept.push(endings);
    }
    left.push([id, kept]);
  }
  return (ending) =>
    Object.fromEntries(left.map(([id, kept]) => [id, kept.filter((each) => (each >> ending) & 1).length]));
}

/** Those of the wanted endings that some play reaches. It stops as soon as it has met them all. */
function reachedOf(machine: Machine, wanted: number, budget: Budget): number | null {
  const opening = openingOf(machine, budget);
  const seen = new Set([keyOf(opening)]);
  const stack = [opening];
  let missing = wanted;
  budget.spend(200 + 5 * machine.model.actions.length);
  while (missing && stack.length > 0) {
    if (budget.left() <= 0 || (10 + 3 * opening.length) * seen.size > MOST_HELD) return null;
    const words = stack.pop() as Words;
    const steps = stepsIn(machine, words);
    if (!steps) {
      missing &= ~(1 << endingIn(machine, words));
      continue;
    }
    let ticks = machine.ticks.state;
    for (let index = steps.length - 1; index >= 0; index--) {
      const rule = steps[index] as Rule;
      if (!passes(rule.test, words)) continue;
      if (rule.ending !== GOES_ON) {
        missing &= ~(1 << rule.ending);
        continue;
      }
      const next = after(machine, words, rule, budget);
      const key = keyOf(next);
      ticks += machine.ticks.step;
      if (seen.has(key)) continue;
      seen.add(key);
      stack.push(next);
    }
    budget.spend(ticks);
  }
  return wanted & ~missing;
}
