import type { ChoiceSets } from '../../analysis/facts.ts';
import type { Game } from '../../rules/game.ts';
import { type Amount, byId, type Choice } from '../../scenario/scenario.ts';
import type { Family } from './families.ts';
import { type Allowance, cheapestPlay } from './plays.ts';
import { type Premises, reachOf } from './reach.ts';

export type Group = ChoiceSets[number];

/** For each group of a family, all the groups without which no play along its ways can make it. */
export type Order = ReadonlyMap<Group, readonly Group[]>;

export function orderOf(game: Game, { groups }: Family): Order {
  const { choices } = game.scenario;
  const ask = (premises: Premises): Order => {
    const without = groups.map((group) => reachOf(game, othersThan(game, groups, group), premises).choices);
    // A way has no choice to spare, so the choice that ends play needs all the others.
    const needs = (group: Group, index: number): boolean =>
      group.every((id) => byId(choices, id).ending !== undefined || !without[index]?.has(id));
    return new Map(groups.map((group) => [group, groups.filter((other, at) => other !== group && needs(group, at))]));
  };
  // What a choice's forerunners spend can leave it short, and so in need of a choice that refills.
  const owed = [...ask({})].flatMap(([group, before]) =>
    group.map((id) => [id, leastCost(game, [[id], ...before])] as const),
  );
  return ask({ owed: new Map(owed) });
}

function othersThan({ scenario }: Game, groups: ChoiceSets, left: Group): Choice[] {
  return groups.flatMap((group) => (group === left ? [] : group.map((id) => byId(scenario.choices, id))));
}

function leastCost({ scenario }: Game, groups: ChoiceSets): Amount[] {
  const spends = groups.map((group) => group.map((id) => byId(scenario.choices, id).spend));
  return [...new Set(spends.flat(2).map(({ variable }) => variable))].map((variable) => {
    const part = (spend: readonly Amount[]): number => spend.find((each) => each.variable === variable)?.amount ?? 0;
    return { variable, amount: spends.reduce((sum, group) => sum + Math.min(...group.map(part)), 0) };
  });
}

/**
 * The groups of a time loop that can be left behind in an earlier round, while every other must be made in the last.
 * Nothing where the family cannot be shown to part like that.
 */
export function learntOf(
  game: Game,
  ending: string,
  { groups, ways }: Family,
  order: Order,
  allowance: Allowance,
): readonly Group[] | undefined {
  if (!game.scenario.rounds) return undefined;
  const learnt = groups.filter((group) =>
    reachOf(game, othersThan(game, groups, group), { lastRound: true }).endings.has(ending),
  );
  if (learnt.length === 0) return learnt;
  const closed = learnt.every((group) => order.get(group)?.every((before) => learnt.includes(before)));
  const early = learnt.flat();
  return closed && ways.every((way) => cheapestPlay(game, { ending, way, early }, allowance)) ? learnt : undefined;
}

/** Of some groups, those that none of the others needs: the arrows that are left when the implied ones go. */
export function latest(groups: readonly Group[], order: Order): Group[] {
  return groups.filter((group) => !groups.some((other) => order.get(other)?.includes(group)));
}
