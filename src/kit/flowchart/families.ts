import type { ChoiceSets } from '../../analysis/facts.ts';
import { byId, indexOf, type Scenario } from '../../scenario/scenario.ts';

/** Ways that differ only in interchangeable choices. Each pick of one choice from every group is a way. */
export interface Family {
  readonly groups: ChoiceSets;
  readonly ways: ChoiceSets;
}

/** Parts an ending's ways into families, the shortest first. Their order owes nothing to the order of `ways`. */
export function familiesOf({ choices }: Scenario, unordered: ChoiceSets): Family[] {
  const inOrder = (a: string, b: string): number => indexOf(choices, a) - indexOf(choices, b);
  const ways = unordered
    .map((way) => way.toSorted(inOrder))
    .sort((a, b) => a.length - b.length || (a.map((id, at) => inOrder(id, b[at] ?? id)).find(Boolean) ?? 0));

  // Two choices are interchangeable when the same sets of other choices make a way of each.
  const company = (id: string): string =>
    JSON.stringify([
      byId(choices, id).ending,
      ways.flatMap((way) => (way.includes(id) ? way.filter((other) => other !== id).join() : [])).sort(),
    ]);
  const groups = grouped([...new Set(ways.flat())].sort(inOrder), company);
  const groupsOf = (way: readonly string[]): ChoiceSets =>
    groups.filter((group) => group.some((id) => way.includes(id)));
  return grouped(ways, (way) => groupsOf(way).join(' ')).map((members) => ({
    groups: groupsOf(members[0] ?? []),
    ways: members,
  }));
}

/** Items with the same key together, in the order in which the keys first appear. */
export function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
