import type { Budget } from '../budget.ts';
import { type Action, isMove } from '../model/board.ts';
import { type Landmarks, landmarksOf, type Stage, stagesOf } from './landmarks.ts';
import type { Outlook } from './outlook.ts';
import type { Survey } from './survey.ts';

const MOST_CASES = 300;

/**
 * Whether the landmarks rule out every plan, whichever deed is taken from each of their groups. This settles which
 * refills could be afforded without trying them in every order.
 */
export function failsInEveryCase(
  survey: Survey,
  outlook: Outlook,
  whole: Stage,
  known: Landmarks,
  budget: Budget,
): boolean {
  let cases = 0;
  function fails({ musts, groups }: Landmarks, within: Outlook, assumed: readonly number[]): boolean {
    const stages = stagesOf(survey, musts);
    budget.spend((1 + stages.length) * (100 + 3 * survey.size));
    if (stages.some((early) => !landmarksOf(survey, within, early, budget))) return true;
    // Which way a zone is entered by tells little that the fares do not.
    const open = groups.filter(
      (group) => !group.some((deed) => musts.has(deed) || isMove(survey.deeds[deed] as Action)),
    );
    const [smallest] = open.sort((a, b) => a.length - b.length);
    // Each case does without the deeds of the cases before it.
    const rest = { ...within, depth: within.depth.slice() };
    for (const deed of smallest ?? []) {
      if (++cases > MOST_CASES) return false;
      const narrower = landmarksOf(survey, rest, whole, budget, [...assumed, deed]);
      if (!narrower) budget.spend(100 + 3 * survey.size);
      else if (!fails(narrower, rest, [...assumed, deed])) return false;
      rest.depth[deed] = 0;
    }
    return smallest !== undefined;
  }
  return fails(known, outlook, []);
}
