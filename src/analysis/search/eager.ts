import { type Action, ANYWHERE, type Effect, ENDED } from '../model/board.ts';
import { rangesOf } from '../model/guard.ts';
import type { Stock, Survey } from './survey.ts';
import { DOWN, directionOf, UP } from './wants.ts';

/**
 * When an action can be taken at once, with no other order tried. A `free` one only switches on things that are good
 * to have and stay on. One that also burns fuel can be taken as soon as it is known to be `needed`.
 */
export type Eagerness = 'free' | 'needed' | 'never';

export function eagernessOf(survey: Survey): Eagerness[] {
  const { slice, deeds, raisers, lowerers, stocks } = survey;
  const fuels = stocks.filter((stock) => isFuel(survey, stock)).map(({ slot }) => slot);
  return slice.actions.map(({ effects, to, spent }) => {
    if (to !== ANYWHERE || (spent >= 0 && slice.wants[spent] !== DOWN)) return 'never';
    const rest = effects.filter(({ slot }) => slot !== spent && !fuels.includes(slot));
    const isGood = (effect: Effect): boolean =>
      effect.kind === 'set' &&
      slice.max[effect.slot] === (slice.min[effect.slot] as number) + 1 &&
      directionOf(slice, effect) === slice.wants[effect.slot];
    if (!rest.every(isGood)) return 'never';
    const undoers = rest.flatMap(({ slot }) => (slice.wants[slot] === UP ? lowerers : raisers)[slot] as number[]);
    if (effects.some(({ slot }) => fuels.includes(slot))) return undoers.length === 0 ? 'needed' : 'never';
    const restores = (deed: number): boolean => (deeds[deed] as Action).effects.some(({ slot }) => slot === spent);
    return spent < 0 || undoers.every(restores) ? 'free' : 'never';
  });
}

/** Whether only the total that is spent of a stock matters, and never the order. */
function isFuel({ slice, deeds, raisers, lowerers }: Survey, { slot, costs }: Stock): boolean {
  if (slice.wants[slot] !== UP || raisers[slot]?.length) return false;
  const isCost = (deed: number): boolean =>
    (costs[deed] as number) > 0 && (deeds[deed] as Action).effects.every((e) => e.slot !== slot || e.kind === 'add');
  const onlyPays = ({ guard, to, source }: Action, deed: number): boolean =>
    (to === ENDED && !!source.step) ||
    rangesOf(guard).every(
      (range) =>
        range.slot !== slot || (!!source.step && range.low <= (slice.min[slot] as number) + (costs[deed] as number)),
    );
  return (lowerers[slot] as number[]).every(isCost) && deeds.every(onlyPays);
}
