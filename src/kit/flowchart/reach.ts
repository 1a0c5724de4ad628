import type { Game } from '../../rules/game.ts';
import { type Condition, compare, type Normal, normalise } from '../../scenario/condition.ts';
import { type Amount, byId, type Choice, type Effects, isCounter } from '../../scenario/scenario.ts';

export interface Reach {
  readonly choices: ReadonlySet<string>;
  readonly endings: ReadonlySet<string>;
}

export interface Premises {
  /** Asks about one round alone, granting all that earlier rounds could have left behind. */
  readonly lastRound?: boolean;
  /** For each choice, what is sure to have been spent by the time that it is paid for, its own cost included. */
  readonly owed?: ReadonlyMap<string, readonly Amount[]>;
}

/** What is known of the values that a variable may take. */
interface Range {
  readonly min: number;
  readonly max: number;
  low: number;
  high: number;
  spent: number;
  gained: number;
  /** Whether something can put it back to a value, so that what was spent before no longer counts. */
  restored: boolean;
}

/**
 * All that might be reached with some choices, if nothing once gained were ever lost.
 * It errs on one side only: whatever it leaves out, no play with those choices reaches.
 */
export function reachOf(game: Game, allowed: readonly Choice[], { lastRound, owed }: Premises = {}): Reach {
  const { scenario } = game;
  const { rounds } = scenario;
  const ranges = new Map(scenario.variables.map(({ id }) => [id, startRange(game, id, lastRound === true)]));
  const range = (id: string): Range => ranges.get(id) as Range;
  const places = new Set([scenario.start, rounds?.return ?? scenario.start]);
  const known = new Set(scenario.places.filter(({ hidden }) => lastRound || !hidden).map(({ id }) => id));
  const endings = new Set(rounds ? [rounds.exhausted.ending] : []);
  const done = new Set<object>();

  const may = (condition: Condition | undefined): boolean => !condition || mayHold(normalise(condition), range);
  const affords = (cost: readonly Amount[]): boolean =>
    cost.every(({ variable, amount }) => amount <= range(variable).high + range(variable).gained - range(variable).min);
  const apply = (effects: Effects, repeats: boolean): void => {
    done.add(effects);
    if (effects.ending !== undefined) return void endings.add(effects.ending);
    const times = (variable: string): number => (repeats || rounds?.retain.includes(variable) ? Infinity : 1);
    for (const { variable, amount } of effects.spend) range(variable).spent += amount * times(variable);
    for (const { variable, amount } of effects.gain) range(variable).gained += amount * times(variable);
    for (const { variable, value } of effects.set) {
      const { low, high } = range(variable);
      Object.assign(range(variable), { low: Math.min(low, +value), high: Math.max(high, +value), restored: true });
    }
    for (const id of effects.discover) known.add(id);
  };

  for (let before = -1; before < done.size + places.size; ) {
    before = done.size + places.size;
    for (const event of scenario.events) if (!done.has(event) && may(event.when)) apply(event, false);
    for (const { from, to, oneWay, requires, spend } of scenario.connections) {
      const ends = [places.has(from) && to, !oneWay && places.has(to) && from];
      const entered = ends.filter((end): end is string => end !== false && known.has(end));
      if (entered.length === 0 || !may(requires) || !affords(spend)) continue;
      for (const place of entered) places.add(place);
      for (const { variable } of spend) {
        if (range(variable).spent < Infinity) before = -1;
        range(variable).spent = Infinity;
      }
    }
    for (const choice of allowed) {
      if (done.has(choice) || !places.has(choice.place ?? scenario.start)) continue;
      const debts = (owed?.get(choice.id) ?? []).filter(({ variable }) => !range(variable).restored);
      if (may(choice.requires) && affords([...choice.spend, ...debts])) apply(choice, choice.repeat === 'always');
    }
  }
  return { choices: new Set(allowed.filter((choice) => done.has(choice)).map(({ id }) => id)), endings };
}

function startRange({ scenario, plan }: Game, id: string, lastRound: boolean): Range {
  const { rounds, variables } = scenario;
  const variable = byId(variables, id);
  const { min, max } = isCounter(variable) ? variable : { min: 0, max: 1 };
  const start = Number(plan.start.get(id));
  const free = id === rounds?.counter || (lastRound && rounds?.retain.includes(id));
  const restored = rounds?.reset.includes(id) === true;
  return { min, max, low: free ? min : start, high: free ? max : start, spent: 0, gained: 0, restored };
}

function mayHold(normal: Normal, range: (variable: string) => Range): boolean {
  if ('operands' in normal) {
    return normal.operands[normal.kind === 'and' ? 'every' : 'some']((operand) => mayHold(operand, range));
  }
  const { min, max, low, high, spent, gained } = range(normal.variable);
  const [least, most] = [Math.max(min, low - spent), Math.min(max, high + gained)];
  if (normal.kind === 'flag') return normal.negated ? least === 0 : most === 1;
  const nearest = Math.min(most, Math.max(least, normal.value));
  return [least, nearest, most].some((value) => compare(value, normal.operator, normal.value));
}
