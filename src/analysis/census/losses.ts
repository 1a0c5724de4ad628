import type { Budget } from '../budget.ts';
import type { ChoiceSets } from '../facts.ts';
import { type Chart, type Edge, settle } from './chart.ts';

/** The choices and pairs of choices that lose an ending. `ahead` is from `endingsAhead`. */
export function lossesOf(
  ids: readonly string[],
  chart: Chart,
  ahead: readonly number[],
  budget: Budget,
): (ending: number) => ChoiceSets | null {
  const behind = choicesBehind(chart, budget);
  if (!behind) return () => null;
  /** For each choice, and each set of endings that it can leave open: all that such plays have made by then. */
  const made = ids.map(() => new Map<number, number>());
  for (let index = 0; index < chart.edges.length; index++) {
    const { from, to, rule } = chart.edges[index] as Edge;
    if (!rule.choice) continue;
    const byOpen = made[rule.action.source.index] as Map<number, number>;
    const open = ahead[to] as number;
    byOpen.set(open, (byOpen.get(open) ?? 0) | (behind[from] as number) | rule.choice);
  }
  budget.spend(5 * chart.edges.length);

  /** Whether one play makes both of two choices, and leaves a set of endings open that will do. */
  const together = (willDo: (open: number) => boolean): ((a: number, b: number) => boolean) => {
    const upTo = made.map((byOpen) => [...byOpen].reduce((all, [open, set]) => (willDo(open) ? all | set : all), 0));
    return (a, b) => ((((upTo[a] as number) >> b) | ((upTo[b] as number) >> a)) & 1) === 1;
  };
  const isMade = together(() => true);
  return (ending) => {
    const isWon = together((open) => ((open >> ending) & 1) === 1);
    const loses = (a: number, b: number): boolean => isMade(a, b) && !isWon(a, b);
    const others = [...ids.keys()].filter((choice) => !loses(choice, choice));
    const pairs = others.flatMap((a) =>
      others.filter((b) => a < b && loses(a, b)).map((b) => [ids[a], ids[b]] as string[]),
    );
    return [...ids.filter((_, choice) => loses(choice, choice)).map((id) => [id]), ...pairs];
  };
}

/** For each state, the choices that some play to it makes, as bits. */
function choicesBehind({ states, edges }: Chart, budget: Budget): number[] | undefined {
  const behind = new Array<number>(states.length).fill(0);
  const settled = settle(edges, budget, (order) => {
    let news = 0;
    for (let index = 0; index < order.length; index++) {
      const { from, to, rule } = order[index] as Edge;
      const bits = ((behind[from] as number) | rule.choice) & ~(behind[to] as number);
      if (bits) behind[to] = (behind[to] as number) | bits;
      news |= bits;
    }
    return news !== 0;
  });
  return settled ? behind : undefined;
}
