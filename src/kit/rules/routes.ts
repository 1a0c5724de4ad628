import type { Route } from '../../analysis/facts.ts';
import { spendOf } from '../../rules/steps.ts';
import type { Amount } from '../../scenario/scenario.ts';
import { joined, type Phrase } from '../../theme/phrase.ts';
import type { Kit } from '../kit.ts';
import { amountOf, costOf } from './amounts.ts';

/** A step's name, with how often it is made if that is more than once. */
export function repeated({ words }: Kit, name: Phrase, count: number): Phrase {
  return count > 1 ? words.phrase('flow.times', { name, count }) : name;
}

/** What the choices and crossings of a route cost in all. */
export function paidOn({ scenario }: Kit, route: Route): Amount[] {
  const payments = route.flatMap((step) => spendOf(scenario, step));
  return scenario.variables
    .map(({ id }) => ({
      variable: id,
      amount: payments.reduce((sum, { variable, amount }) => sum + (variable === id ? amount : 0), 0),
    }))
    .filter(({ amount }) => amount > 0);
}

/** An ending's `spare`: "0 turns; 1 sheet or 1 twine". Each figure is proved on its own, so they do not add up. */
export function spareOf(kit: Kit, spare: Readonly<Record<string, number>> | null): Phrase {
  const { words } = kit;
  if (!spare) return words.phrase('not-proved');
  const amounts = Object.entries(spare).map(([variable, amount]) => ({ variable, amount }));
  const none = costOf(
    kit,
    amounts.filter(({ amount }) => amount === 0),
  );
  const some = words.list(
    amounts.filter(({ amount }) => amount > 0).map((each) => amountOf(kit, each)),
    'or',
  );
  return joined(
    [none, some].filter(({ length }) => length > 0),
    words.phrase('list.semicolon'),
  );
}
