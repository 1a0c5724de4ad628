import type { Budget } from '../budget.ts';
import { type Action, type Board, type Effect, ENDED, isReset, type Plan } from '../model/board.ts';
import { type Guard, project, rangesOf } from '../model/guard.ts';
import type { Model } from '../model/model.ts';
import type { Question } from '../model/question.ts';
import { thoroughfares } from './thoroughfares.ts';

/** Bits that say which way a slot is better. One that is wanted `BOTH` ways only compares as equal. */
export const UP = 1;
export const DOWN = 2;
export const BOTH = UP | DOWN;

/**
 * What bears on a question. Of two positions in one zone, the one that is no worse in any wanted slot can do all that
 * the other can. An action that makes nothing better can therefore be left out of any play, and is not listed.
 */
export interface Wants {
  /** For each slot; 0 where it does not matter. */
  readonly wants: Uint8Array;
  /** What the goal alone wants. */
  readonly atLast: Uint8Array;
  readonly actions: Plan;
  readonly events: Plan;
}

/** The ways in which an effect can move its slot. */
export function directionOf({ min, max }: Board, { slot, kind, amount }: Effect): number {
  if (kind === 'add') return amount > 0 ? UP : DOWN;
  return (amount > (min[slot] as number) ? UP : 0) | (amount < (max[slot] as number) ? DOWN : 0);
}

const opposite = (want: number): number => (want & UP ? DOWN : 0) | (want & DOWN ? UP : 0);

/** Works back from the goal. Tests of slots that are not `tracked` are taken to pass; see `closed`. */
export function wantsOf(question: Question, budget: Budget, tracked?: ReadonlySet<number>): Wants {
  const { model, goal, endings, bans } = question;
  const wants = new Uint8Array(model.min.length);
  const isTracked = (slot: number): boolean => !tracked || tracked.has(slot);
  const actions = new Set<Action>();
  const events = new Set<Action>();
  const changed: number[] = [];
  const add = (slot: number, want: number): void => {
    if (((wants[slot] as number) & want) === want) return;
    wants[slot] = (wants[slot] as number) | want;
    changed.push(slot);
  };
  /** `UP` wants the guard met, `DOWN` wants it not met. */
  const want = (guard: Guard, sense: number, except = -1): void => {
    const known = tracked && guard.either.length > 0 ? project(guard, (slot) => (isTracked(slot) ? slot : -1)) : guard;
    const ranges = rangesOf(known);
    budget.spend(8 * ranges.length + 40 * guard.either.length);
    for (const { slot, low, high } of ranges) {
      if (slot === except || !isTracked(slot)) continue;
      const met = (low > (model.min[slot] as number) ? UP : 0) | (high < (model.max[slot] as number) ? DOWN : 0);
      add(slot, (sense & UP ? met : 0) | (sense & DOWN ? opposite(met) : 0));
    }
  };
  const use = (action: Action): void => {
    if (actions.has(action) || bans?.(action)) return;
    actions.add(action);
    want(action.guard, UP);
  };
  const watch = (event: Action, sense: number): void => {
    events.add(event);
    if (sense === 0) want(event.guard, BOTH);
    else want(event.guard, sense, event.spent);
  };
  const accepts = ({ source: { ending } }: Action): boolean => !endings || endings.some((id) => id === ending);

  want(goal, UP);
  const atLast = wants.slice();
  for (const event of model.events) {
    if (event.to !== ENDED || !isTracked(event.spent)) continue;
    watch(event, isSteady(model, event) && !mayServe(question, event) ? DOWN : 0);
  }
  do {
    for (let slot = changed.pop(); slot !== undefined; slot = changed.pop()) {
      for (const writer of model.writers[slot] as Plan) {
        const wanted = (writer.to === ENDED ? atLast[slot] : wants[slot]) as number;
        let moves = 0;
        for (const effect of writer.effects) if (effect.slot === slot) moves |= directionOf(model, effect);
        if (writer.source.step) {
          if (moves & wanted && (writer.to !== ENDED || accepts(writer))) use(writer);
        } else if (writer.to !== ENDED) {
          const sense = (moves & wanted ? UP : 0) | (opposite(moves) & wanted ? DOWN : 0);
          watch(writer, isLatch(model, writer, isTracked) ? sense : 0);
        }
      }
    }
    for (const move of thoroughfares(question, actions, budget)) use(move);
  } while (changed.length > 0);
  return { wants, atLast, actions: inOrder(actions), events: inOrder(events) };
}

const inOrder = (actions: ReadonlySet<Action>): Plan => [...actions].sort((a, b) => a.source.index - b.source.index);

const byEvent = (model: Model, slot: number): boolean =>
  (model.writers[slot] as Plan).some(({ source }) => !source.step);

/** Whether an event that ends play could be what makes the goal true. If not, it is only ever in the way. */
function mayServe({ model, goal, endings }: Question, { source }: Action): boolean {
  return endings ? endings.some((id) => id === source.ending) : rangesOf(goal).some(({ slot }) => byEvent(model, slot));
}

/** Whether an event's condition stays as it is while events settle. */
function isSteady(model: Model, { guard, spent }: Action): boolean {
  return rangesOf(guard).every(({ slot }) => slot === spent || !byEvent(model, slot));
}

/**
 * Whether all that an event does stays done until it can fire again. Then it is simply good or bad for it to fire
 * early. With any other event the exact moment matters, so all that it reads is wanted both ways.
 */
function isLatch(model: Model, event: Action, isTracked: (slot: number) => boolean): boolean {
  const lasts = ({ slot, kind, amount }: Effect): boolean =>
    kind === 'set' &&
    (model.writers[slot] as Plan).every((writer) =>
      // What a reset writes depends on the start values, and `spare` relies on the same wants for lower ones.
      isReset(writer)
        ? writer.effects.some((effect) => effect.slot === event.spent)
        : writer.effects.every((other) => other.slot !== slot || (other.kind === 'set' && other.amount === amount)),
    );
  return isSteady(model, event) && event.effects.every((effect) => !isTracked(effect.slot) || lasts(effect));
}

/** The goal's slots and these, with all that is needed to know when an event changes any of them. */
export function closed(question: Question, slots: Iterable<number>): Set<number> {
  const { model, goal } = question;
  const tracked = new Set([...slots, ...rangesOf(goal).map(({ slot }) => slot)]);
  for (const event of model.events) if (event.to === ENDED && mayServe(question, event)) tracked.add(event.spent);
  for (const slot of tracked) {
    for (const { source, guard } of model.writers[slot] as Plan)
      if (!source.step) for (const range of rangesOf(guard)) tracked.add(range.slot);
  }
  return tracked;
}
