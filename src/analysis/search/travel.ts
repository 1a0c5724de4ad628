import type { Budget } from '../budget.ts';
import type { Action } from '../model/board.ts';
import { type Guard, inRange } from '../model/guard.ts';
import type { Fares } from './fares.ts';
import type { Landmarks } from './landmarks.ts';
import { achievers, type Outlook } from './outlook.ts';
import type { Survey } from './survey.ts';

/** The least that a plan with these landmarks pays for getting about. */
export function travelOf(
  survey: Survey,
  outlook: Outlook,
  { musts, groups }: Pick<Landmarks, 'musts' | 'groups'>,
  fares: Fares,
  budget: Budget,
): number {
  const arrivalAt = arrivalsOf(survey, outlook, fares, budget);
  let least = 0;
  for (const deed of musts) least = Math.max(least, arrivalAt(deed));
  for (const group of groups) least = Math.max(least, Math.min(...group.map(arrivalAt)));
  return least;
}

/** For each deed, the fares along the dearest chain of things that must be done one after another to get to it. */
function arrivalsOf(survey: Survey, outlook: Outlook, fares: Fares, budget: Budget): (deed: number) => number {
  const zoneOf = (deed: number): number => (survey.deeds[deed] as Action).at;
  const arrivals = new Map<number, number>();
  function arrivalAt(deed: number): number {
    const known = arrivals.get(deed);
    if (known !== undefined) return known;
    const direct = fares(outlook.reach[0] as number, zoneOf(deed));
    // This stands while the deed's own needs are looked into, in case they lead back to it.
    arrivals.set(deed, direct);
    const arrival = Math.max(direct, readyAt(zoneOf(deed), (survey.deeds[deed] as Action).guard));
    arrivals.set(deed, arrival);
    return arrival;
  }
  function readyAt(zone: number, { ranges, either }: Guard): number {
    let least = 0;
    budget.spend(10 + 10 * ranges.length);
    for (const range of ranges) {
      if (inRange(range, outlook.values)) continue;
      let soonest = Infinity;
      for (const deed of achievers(survey, outlook, range)) {
        budget.spend(10);
        soonest = Math.min(soonest, arrivalAt(deed) + fares(zoneOf(deed), zone));
      }
      least = Math.max(least, soonest);
    }
    for (const guards of either) least = Math.max(least, Math.min(...guards.map((guard) => readyAt(zone, guard))));
    return least;
  }
  return arrivalAt;
}
