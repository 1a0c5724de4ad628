import { type Amount, byId, type Counter, isCounter } from '../../scenario/scenario.ts';
import { joined, type Phrase } from '../../theme/phrase.ts';
import type { Kit } from '../kit.ts';

export function counterOf({ scenario }: Kit, id: string): Counter {
  return byId(scenario.variables, id) as Counter;
}

/** A counter's unit, unless another counter has the same one and "2 coins" could mean either. */
export function unitOf({ scenario }: Kit, { id, unit }: Counter): Counter['unit'] {
  return scenario.variables.some((other) => other.id !== id && isCounter(other) && other.unit?.[1] === unit?.[1])
    ? undefined
    : unit;
}

/** "2 boards", or "2 × Timber" for a counter without a unit. */
export function amountOf(kit: Kit, { variable, amount: count }: Amount): Phrase {
  const counter = counterOf(kit, variable);
  const unit = unitOf(kit, counter);
  return unit
    ? kit.words.phrase('amount.unit', { count, unit: kit.words.unit(unit, count) })
    : kit.words.phrase('amount.named', { count, name: counter.short });
}

/** "1 turn, 2 boards". Empty where there is nothing to pay. */
export function costOf(kit: Kit, amounts: readonly Amount[]): Phrase {
  return joined(
    amounts.map((amount) => amountOf(kit, amount)),
    kit.words.phrase('list.comma'),
  );
}

/** The part of a cost that players may see: a private counter's name is the GM's. */
export function publicPart(kit: Kit, amounts: readonly Amount[]): Amount[] {
  return amounts.filter(({ variable }) => counterOf(kit, variable).public);
}
