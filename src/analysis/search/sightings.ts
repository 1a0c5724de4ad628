import type { Budget } from '../budget.ts';
import { type Action, after, isOpen, type Plan, type Position, reachOf } from '../model/board.ts';
import type { Model } from '../model/model.ts';
import { thingSlots } from '../model/things.ts';

/** Which of `thingSlots` some play is known to set. */
export interface Sightings {
  has(slot: number): boolean;
  /** Takes in all that a legal plan does, and all that could be done one step off it. */
  along(plan: Plan): void;
}

export function createSightings(model: Model, budget: Budget): Sightings {
  const unseen = new Set(thingSlots(model));
  const note = ({ values }: Position): void => {
    for (const slot of unseen) if (values[slot]) unseen.delete(slot);
    budget.spend(values.length + unseen.size);
  };
  const isNews = ({ effects }: Action): boolean => effects.some(({ slot }) => unseen.has(slot));
  let untried = model.actions;
  const lookAround = (here: Position): void => {
    note(here);
    const reach = reachOf(model, here);
    budget.spend(10 * untried.length);
    untried = untried.filter((action) => {
      if (!isOpen(action, here.values, reach)) return true;
      if (isNews(action)) note(after(model, here, action));
      return false;
    });
  };
  lookAround(model.opening);
  return {
    has: (slot) => !unseen.has(slot),
    along(plan) {
      let here: Position = model.opening;
      for (const action of unseen.size > 0 ? plan : []) {
        here = after(model, here, action);
        lookAround(here);
      }
    },
  };
}
