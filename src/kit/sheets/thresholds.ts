import { compare, literalsOf, type Normal, normalise } from '../../scenario/condition.ts';
import type { Counter, GameEvent } from '../../scenario/scenario.ts';
import { icon, marked, type Phrase, phrase } from '../../theme/phrase.ts';
import { codeOf, type Kit } from '../kit.ts';
import { conditionOf } from '../rules/conditions.ts';
import { few, reference } from '../rules/references.ts';

/** In this order, `and` takes the least of its parts and `or` the greatest. */
const [NO, PERHAPS, YES] = [0, 1, 2];

const MOST_CAPTIONS = 2;

/** What one counter's value says of a condition, with nothing else known. */
function verdict(normal: Normal, variable: string, value: number): number {
  if ('operands' in normal) {
    const parts = normal.operands.map((operand) => verdict(operand, variable, value));
    return normal.kind === 'and' ? Math.min(...parts) : Math.max(...parts);
  }
  if (normal.kind !== 'compare' || normal.variable !== variable) return PERHAPS;
  return compare(value, normal.operator, normal.value) ? YES : NO;
}

function eventsOn({ scenario }: Kit, { id }: Counter): GameEvent[] {
  return scenario.events.filter(({ when }) => literalsOf(when).some(({ variable }) => variable === id));
}

/** For each of a counter's values, the events that it makes due ("E1") or may make due ("maybe E1"). */
export function thresholdsOf(kit: Kit, counter: Counter, values: readonly number[]): Phrase[][] {
  const events = eventsOn(kit, counter).map(({ id, when }) => {
    const normal = normalise(when);
    const verdicts = values.map((value) => verdict(normal, counter.id, value));
    // In "turns <= 2 or alarm" the alarm may go off at any value, which makes none of the others a threshold.
    const least = verdicts.includes(NO) ? PERHAPS : YES;
    const code = codeOf(kit, 'event', id);
    return verdicts.map((found) => (found < least ? undefined : markOf(kit, code, found === YES)));
  });
  return values.map((_, index) => {
    // An event whose run begins here comes first, so that it is never the one left out.
    const ordered = events.toSorted((a, b) => Number(Boolean(a[index - 1])) - Number(Boolean(b[index - 1])));
    const marks = ordered.map((each) => each[index]).filter((mark) => mark !== undefined);
    return few(kit, marks, MOST_CAPTIONS);
  });
}

function markOf({ words }: Kit, code: string, certain: boolean): Phrase {
  const mark = certain ? phrase(icon('event'), '\u00a0', code) : words.phrase('sheet.perhaps', { code });
  return marked({ style: 'sheet-alarm' }, mark);
}

/** The whole condition of each event that a counter bears on. */
export function thresholdNotes(kit: Kit, counter: Counter): Phrase[] {
  return eventsOn(kit, counter).map(({ id, short, when }) =>
    kit.words.phrase('sheet.threshold', {
      event: marked({ style: 'sheet-alarm' }, phrase(reference(kit, 'event', id), '\u00a0', short)),
      condition: conditionOf(kit, when, 'short'),
    }),
  );
}
