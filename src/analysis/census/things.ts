import type { Action } from '../model/board.ts';
import { isStroll } from '../model/model.ts';
import type { Chart } from './chart.ts';
import type { Machine } from './machine.ts';
import { type Field, passes, read, testOf } from './words.ts';

/** Whether some play sets a slot of `thingSlots`. */
export function metIn({ model, fields, zone }: Machine, { states, allowed }: Chart): (slot: number) => boolean {
  const isTaken = (action: Action): boolean => {
    if (!isStroll(action)) return !!allowed[action.source.index]?.length;
    const test = testOf(fields, action.guard);
    return states.some((words) => read(words, zone) === action.at && passes(test, words));
  };
  return (slot) =>
    slot < model.slots.inState
      ? states.some((words) => read(words, fields[slot] as Field))
      : !!model.opening.values[slot] || !!model.writers[slot]?.some(isTaken);
}
