import type { Effect } from '../model/board.ts';
import type { Guard } from '../model/guard.ts';

// A usual game is solved before V8 has optimised any of this. Hence the packing, and the counted loops.

/** A state, packed as bit fields into one number or a few. */
export type Words = number[];

/** So that a word, and the sum of two, stay small integers for V8. */
const WORD_BITS = 30;
const WORD = 2 ** WORD_BITS;

/** Where one number is kept. */
export interface Field {
  readonly word: number;
  readonly shift: number;
  readonly mask: number;
  readonly min: number;
  readonly max: number;
}

/** Some bits of a word, and inclusive bounds on them as they lie there. */
interface Span {
  readonly word: number;
  readonly mask: number;
  readonly low: number;
  readonly high: number;
}

/** Passed when every span is within its bounds, and one test out of each list in `either`. */
export interface Test {
  readonly spans: readonly Span[];
  readonly either: Alternatives | undefined;
}

type Alternatives = readonly (readonly Test[])[];

const NEVER: Test = { spans: [{ word: 0, mask: 0, low: 1, high: 0 }], either: undefined };

/** Adds to a span, stopping at its bounds. Equal bounds set it. */
export interface Change extends Span {
  readonly amount: number;
}

/** Fields side by side, each just wide enough for its `max`. */
export function fieldsOf(bounds: readonly Pick<Field, 'min' | 'max'>[]): Field[] {
  let word = 0;
  let used = 0;
  return bounds.map(({ min, max }) => {
    const width = 32 - Math.clz32(max);
    if (used + width > WORD_BITS) {
      word++;
      used = 0;
    }
    const shift = used;
    used += width;
    return { word, shift, mask: ((1 << width) - 1) << shift, min, max };
  });
}

export function read(words: Words, { word, mask, shift }: Field): number {
  return ((words[word] as number) & mask) >> shift;
}

/** The same for equal states, and only for those. */
export function keyOf(words: Words): number | string {
  if (words.length === 1) return words[0] as number;
  const both = (words[0] as number) + (words[1] as number) * WORD;
  return words.length === 2 && both <= Number.MAX_SAFE_INTEGER ? both : words.join();
}

/** All the exact values that a guard wants of one word become a single span. */
export function testOf(fields: readonly Field[], { ranges, either }: Guard): Test {
  const spans: Span[] = [];
  for (const range of ranges) {
    const { word, shift, mask, min, max } = fields[range.slot] as Field;
    if (range.low > max || range.high < min) return NEVER;
    const low = Math.max(range.low, min) << shift;
    const high = Math.min(range.high, max) << shift;
    const last = spans.at(-1);
    if (low === high && isExact(last, word) && !(last.mask & mask))
      spans[spans.length - 1] = { word, mask: last.mask | mask, low: last.low | low, high: last.low | low };
    else spans.push({ word, mask, low, high });
  }
  return {
    spans,
    either: either.length === 0 ? undefined : either.map((guards) => guards.map((guard) => testOf(fields, guard))),
  };
}

/** Values that are set in a row in one word become a single change. */
export function changesOf(fields: readonly Field[], effects: readonly Effect[]): Change[] {
  const changes: Change[] = [];
  for (const { slot, kind, amount } of effects) {
    const { word, shift, mask, min, max } = fields[slot] as Field;
    if (kind === 'add') {
      const bounded = Math.max(-max, Math.min(max, amount));
      changes.push({ word, mask, low: min << shift, high: max << shift, amount: bounded << shift });
      continue;
    }
    const last = changes.at(-1);
    const joined = isExact(last, word) ? changes.pop() : undefined;
    const value = ((joined?.low ?? 0) & ~mask) | (amount << shift);
    changes.push({ word, mask: (joined?.mask ?? 0) | mask, low: value, high: value, amount: 0 });
  }
  return changes;
}

function isExact(span: Span | undefined, word: number): span is Span {
  return span?.word === word && span.low === span.high;
}

export function passes({ spans, either }: Test, words: Words): boolean {
  for (let index = 0; index < spans.length; index++) {
    const span = spans[index] as Span;
    const bits = (words[span.word] as number) & span.mask;
    if (bits < span.low || bits > span.high) return false;
  }
  return either === undefined || passesEach(either, words);
}

function passesEach(either: Alternatives, words: Words): boolean {
  return either.every((tests) => tests.some((test) => passes(test, words)));
}

export function apply(changes: readonly Change[], words: Words): void {
  for (let index = 0; index < changes.length; index++) {
    const { word, mask, low, high, amount } = changes[index] as Change;
    const before = words[word] as number;
    let bits = (before & mask) + amount;
    if (bits < low) bits = low;
    else if (bits > high) bits = high;
    words[word] = (before & ~mask) | bits;
  }
}
