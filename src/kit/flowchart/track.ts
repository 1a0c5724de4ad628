import { holds } from '../../rules/game.ts';
import { type Condition, literalsOf, type Normal } from '../../scenario/condition.ts';
import type { Amount, Counter } from '../../scenario/scenario.ts';
import type { Kit } from '../kit.ts';
import { checklistOf } from '../rules/conditions.ts';

/** The values that a clock can show, from one end to the other in the direction in which it runs. */
export interface Track {
  readonly clock: Counter;
  readonly start: number;
  readonly first: number;
  readonly last: number;
  readonly step: 1 | -1;
  /** Whether nothing but a reset ever moves it back. */
  readonly steady: boolean;
}

export function tracksOf({ scenario, plan }: Kit): Track[] {
  const effects = [...scenario.choices, ...scenario.events];
  return scenario.variables.flatMap((clock): Track[] => {
    if (clock.kind !== 'clock') return [];
    const start = Number(plan.start.get(clock.id));
    const moves = (changes: readonly Pick<Amount, 'variable'>[]): boolean =>
      changes.some(({ variable }) => variable === clock.id);
    const falls = [...effects, ...scenario.connections].some(({ spend }) => moves(spend));
    const rises = clock.id === scenario.rounds?.counter || effects.some(({ gain }) => moves(gain));
    const jumps = effects.some(({ set }) => moves(set));
    const down = start > clock.min && (falls || !rises);
    const steady = !jumps && !(down ? rises : falls);
    const [back, last] = down ? [clock.max, clock.min] : [clock.min, clock.max];
    return [{ clock, start, first: steady ? start : back, last, step: down ? -1 : 1, steady }];
  });
}

/** The things on a condition's checklist that test one variable and no other. */
function clausesOn(variable: string, condition: Condition | undefined): Normal[] {
  return checklistOf(condition).filter((clause) => literalsOf(clause).every((test) => test.variable === variable));
}

/** The values that lie on a track, once each and in its order. */
export function along({ first, last, step }: Track, values: readonly number[]): number[] {
  return [...new Set(values)]
    .filter((value) => (value - first) * step >= 0 && (last - value) * step >= 0)
    .sort((a, b) => (a - b) * step);
}

/** Where a clock first and last lets a condition be true. */
export interface Window {
  readonly from: number;
  readonly to: number;
  /** Whether it does so at every value between them. */
  readonly whole: boolean;
}

/** Nothing where the condition does not hang on the clock, or the clock never allows it. */
export function windowOf(kit: Kit, track: Track, condition: Condition | undefined): Window | undefined {
  const operands = clausesOn(track.clock.id, condition);
  const tests: Condition = { kind: 'and', operands };
  const edges = literalsOf(tests).flatMap((test) =>
    test.kind === 'compare' ? [test.value - 1, test.value, test.value + 1] : [],
  );
  const values = along(track, [track.first, ...edges, track.last]);
  const open = values.filter((value) => holds(kit, { values: kit.scenario.variables.map(() => value) }, tests));
  const [from, to] = [open[0], open.at(-1)];
  if (operands.length === 0 || from === undefined || to === undefined) return undefined;
  return { from, to, whole: values.indexOf(to) - values.indexOf(from) + 1 === open.length };
}

/** The value from which on a condition is true, where this clock alone decides it. */
export function thresholdOf(kit: Kit, track: Track, condition: Condition): number | undefined {
  const window = windowOf(kit, track, condition);
  const alone = literalsOf(condition).every(({ variable }) => variable === track.clock.id);
  return alone && window?.whole && window.to === track.last ? window.from : undefined;
}
