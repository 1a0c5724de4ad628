import { type Literal, literalsOf, type Normal } from '../../scenario/condition.ts';
import type { Choice, Effects, GameEvent } from '../../scenario/scenario.ts';
import { type Phrase, phrase } from '../../theme/phrase.ts';
import type { Kit } from '../kit.ts';
import { amountOf, unitOf } from '../rules/amounts.ts';
import { checklistOf, clauseOf } from '../rules/conditions.ts';
import { reference } from '../rules/references.ts';
import { thresholdOf, tracksOf, windowOf } from './track.ts';

/** What a choice needs that no arrow shows: its deadlines, and whatever else play can take away. */
export function termsOf(kit: Kit, choice: Choice, needsSaying: (clause: Normal) => boolean): Phrase[] {
  const clauses = checklistOf(choice.requires);
  const timings = clauses.map((clause) => (clause.kind === 'flag' ? timingOf(kit, choice, clause) : undefined));
  const unshown = clauses.filter((clause, index) => {
    const tests = clause.kind === 'flag' ? [clause] : literalsOf(clause);
    return !timings[index] && (needsSaying(clause) || tests.some((test) => isFleeting(kit, choice, test)));
  });
  const [first, second] = unshown;
  const condition = first && clauseOf(kit, second ? { kind: 'and', operands: unshown } : first, 'short');
  return [
    ...timings.flatMap((timing) => timing ?? []),
    ...(condition ? [kit.words.phrase('flow.needs', { condition })] : []),
  ];
}

function setting(variable: string, to: boolean): (effects: Effects) => boolean {
  return ({ set, ending }) =>
    ending === undefined && set.some((each) => each.variable === variable && each.value === to);
}

/** Whether a test hangs on a count or on an event, or can be spoilt by another choice. */
function isFleeting({ scenario }: Kit, choice: Choice, test: Literal): boolean {
  if (test.kind === 'compare') return true;
  const [helps, spoils] = [setting(test.variable, !test.negated), setting(test.variable, test.negated)];
  return (
    scenario.events.some((event) => helps(event) || spoils(event)) ||
    scenario.choices.some((other) => other !== choice && spoils(other))
  );
}

/** "before E1" or "after E1", for a flag that one event changes and nothing else does. */
function timingOf(kit: Kit, choice: Choice, { variable, negated }: Literal): Phrase[] | undefined {
  const { scenario, plan, words } = kit;
  const start = plan.start.get(variable) === true;
  const causes = [...scenario.events, ...scenario.choices];
  const [cause, ...others] = causes.filter(setting(variable, !start));
  if (!cause || !('when' in cause) || others.length > 0 || causes.some(setting(variable, start))) return undefined;
  // A reset would undo the flag while the event stayed in the past.
  if (!cause.recurs && scenario.rounds?.reset.includes(variable)) return undefined;
  if (start === negated) return [words.phrase('flow.after', { event: eventAt(kit, cause) })];
  return closesSooner(kit, choice, cause) ? [] : [words.phrase('flow.before', { event: eventAt(kit, cause) })];
}

function eventAt(kit: Kit, event: GameEvent): Phrase {
  const code = reference(kit, 'event', event.id);
  const [at] = tracksOf(kit).flatMap((track) => {
    const amount = thresholdOf(kit, track, event.when);
    if (amount === undefined) return [];
    return [
      track.step < 0 && unitOf(kit, track.clock) ? amountOf(kit, { variable: track.clock.id, amount }) : phrase(amount),
    ];
  });
  return at ? kit.words.phrase('flow.event-at', { code, at }) : code;
}

/** Whether the choice's own test of a clock that never runs back fails no later than the event comes. */
function closesSooner(kit: Kit, { requires }: Choice, { when }: GameEvent): boolean {
  return tracksOf(kit).some((track) => {
    const [window, threshold] = [windowOf(kit, track, requires), thresholdOf(kit, track, when)];
    return track.steady && window && threshold !== undefined && (threshold - window.to) * track.step > 0;
  });
}
