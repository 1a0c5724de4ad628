import { claimsOf } from '../../scenario/scenario.ts';
import type { Budget } from '../budget.ts';
import { claimFacts, type EndingFacts, type Extent, type Facts, factsOf } from '../facts.ts';
import type { Model } from '../model/model.ts';
import { routeOf } from '../model/route.ts';
import { thingsWith } from '../model/things.ts';
import { endingsAhead } from './ahead.ts';
import { chartOf } from './chart.ts';
import { cheapestOf } from './cheapest.ts';
import { lossesOf } from './losses.ts';
import { machineOf } from './machine.ts';
import { spareOf } from './spare.ts';
import { metIn } from './things.ts';
import { waysOf } from './ways.ts';
import { witnessIn } from './witness.ts';

/** The facts of a small game, found by visiting every state. They are `complete`, or else there are none. */
export function solveByCensus(model: Model, budget: Budget, extent: Extent = 'all'): Facts | undefined {
  const { scenario, plan } = model.game;
  const machine = machineOf(model);
  const chart = chartOf(machine, budget.part(budget.left() / 2));
  if (!chart) return undefined;
  const cheapest = cheapestOf(chart, budget);
  const ahead = endingsAhead(chart, budget);
  if (!cheapest || !ahead) return undefined;

  const witness = witnessIn(machine, chart, cheapest, budget);
  const verdicts = scenario.endings.map(({ id, requires }) => {
    const found = witness(id);
    const unmet = found.exists && requires && witness(id, { kind: 'not', operand: requires });
    return { id, found, unmetRequirement: unmet || { exists: false as const } };
  });
  const claims = claimsOf(scenario, plan).map((claim) => [
    claim.id,
    claimFacts(claim, witness(claim.ending, claim.when)),
  ]);
  // A witness is only missing, and a route only left untidy, where the budget has run out.
  if (budget.left() <= 0) return undefined;
  const stuck = cheapest([{ states: [...ahead.keys()] }], (state) => !ahead[state]);
  const deadEnd = stuck && routeOf({ model, start: model.opening }, stuck);

  const ids = scenario.choices.map(({ id }) => id);
  const unasked = (): null => null;
  const lostBy = extent === 'all' ? lossesOf(ids, chart, ahead, budget) : unasked;
  const ways = extent === 'all' ? waysOf(ids, chart, budget.part(budget.left() / 2)) : unasked;
  const spare = extent === 'all' ? spareOf(machine, ahead[0] as number, budget) : unasked;
  const endings = verdicts.map(({ id, found, unmetRequirement }, index): [string, EndingFacts] => {
    if (!found.exists) return [id, { reachable: false }];
    const { route } = found;
    return [
      id,
      { reachable: true, route, ways: ways(index), spare: spare(index), lostBy: lostBy(index), unmetRequirement },
    ];
  });
  return factsOf({
    endings: Object.fromEntries(endings),
    unreachable: thingsWith(model, metIn(machine, chart), false),
    unproved: { places: [], choices: [], connections: [], events: [], cards: [] },
    deadEnd: deadEnd ? { exists: true, route: deadEnd } : { exists: false },
    claims: Object.fromEntries(claims),
  });
}
