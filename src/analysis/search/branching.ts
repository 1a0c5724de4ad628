import type { Budget } from '../budget.ts';
import { type Action, after, isOpen, reachOf } from '../model/board.ts';
import { failsInEveryCase } from './cases.ts';
import { type Eagerness, eagernessOf } from './eager.ts';
import { guessOf, perishables } from './guess.ts';
import { landmarksOf, wholeOf } from './landmarks.ts';
import { outlookOf } from './outlook.ts';
import type { Slice } from './slice.ts';
import { surveyOf } from './survey.ts';
import type { Standing } from './visited.ts';

/** A `cheap` plan takes longer to find than `any`. */
export type Aim = 'any' | 'cheap';

/** Offers each action that is worth trying from a position, reached at `price`. Low ranks should be tried first. */
export type Branching = (from: Standing, price: number, offer: (action: Action, rank: number) => void) => void;

export function branchingOf(slice: Slice, aim: Aim, budget: Budget): Branching {
  const { actions } = slice;
  const survey = surveyOf(slice, budget);
  const whole = wholeOf(slice);
  budget.spend(400 + 12 * survey.size);
  // Many searches are over at their first position, and most never go wrong, so these wait until they are needed.
  let eagerness: Eagerness[] | undefined;
  let perishable: boolean[] | undefined;
  let hasStumbled = false;

  /** Whether the action changes more than its own mark, and leaves the group able to walk back. */
  function isProgress(from: Standing, action: Action): boolean {
    const isNews = action.effects.some(({ slot, amount }) => slot !== action.spent && from.values[slot] !== amount);
    return isNews && reachOf(slice, after(slice, from, action)).includes(from.zone);
  }
  const priceOf = (deed: number): number => actions[deed]?.source.price ?? 0;

  return (from, price, offer) => {
    const outlook = outlookOf(survey, from.values, from.reach);
    const landmarks = landmarksOf(survey, outlook, whole, budget);
    budget.spend(150 + 3 * survey.size + 2 * outlook.work + 10 * slice.walks.length);
    hasStumbled ||= !landmarks;
    if (!landmarks || (hasStumbled && failsInEveryCase(survey, outlook, whole, landmarks, budget))) return;
    const { musts, travel } = landmarks;
    eagerness ??= eagernessOf(survey);
    perishable ??= perishables(survey);
    let open: number[] = [];
    for (let deed = actions.length - 1; deed >= 0; deed--)
      if (isOpen(actions[deed] as Action, from.values, from.reach)) open.push(deed);
    const eager = open.findLast((deed) => {
      const isDue = musts.has(deed) ? eagerness?.[deed] !== 'never' : eagerness?.[deed] === 'free' && aim === 'any';
      return isDue && isProgress(from, actions[deed] as Action);
    });
    if (eager !== undefined) open = [eager];
    if (aim === 'cheap') {
      const least = [...musts].reduce((sum, deed) => sum + priceOf(deed), price);
      for (const deed of open) offer(actions[deed] as Action, least + (musts.has(deed) ? 0 : priceOf(deed)));
      return;
    }
    const { distance, worth } = guessOf(survey, outlook, perishable);
    budget.spend(2 * survey.size);
    for (const deed of open) offer(actions[deed] as Action, distance + travel - (worth[deed] || -1));
  };
}
