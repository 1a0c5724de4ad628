import type { Route } from '../../analysis/facts.ts';
import { bit, type Game, type State, type Step, stateKey } from '../../rules/game.ts';
import { advance, begin } from '../../rules/play.ts';
import { refusal, stepsAt } from '../../rules/steps.ts';
import { type Amount, byId } from '../../scenario/scenario.ts';

/** States that may still be visited. It counts work, not seconds, so a file always gives the same page. */
export interface Allowance {
  left: number;
}

export interface Goal {
  readonly ending: string;
  /** A smallest set of choices that is enough, so the play makes every one of them. */
  readonly way: readonly string[];
  /** Choices that must all be over and done with before a reset. */
  readonly early?: readonly string[];
}

interface Trail {
  readonly state: State;
  readonly via?: { readonly from: Trail; readonly step: Step };
  readonly made: bigint;
  readonly unmade: number;
  /** Resets, and all that was paid for crossings and repeats: what the play costs beyond its choices. */
  readonly extra: number;
  /** Whether an early choice, or the start of play, has had no reset since. */
  readonly early: boolean;
}

/** A play along one way with as little extra as can be. Nothing if there is none, or the allowance runs out. */
export function cheapestPlay(game: Game, goal: Goal, allowance: Allowance): Route | undefined {
  const { ending, way, early = [] } = goal;
  const steps = new Map<string, Step[]>();
  const queues = new Map<number, Trail[]>();
  const seen = new Set<string>();
  const add = (trail: Trail): void => {
    // Among equally cheap plays, the one that is furthest along goes first.
    const rank = trail.extra * (way.length + 1) + trail.unmade;
    if (!queues.get(rank)?.push(trail)) queues.set(rank, [trail]);
  };

  add({ state: begin(game).state, made: 0n, unmade: way.length, extra: 0, early: early.length > 0 });
  while (queues.size > 0 && allowance.left > 0) {
    const rank = Math.min(...queues.keys());
    const trail = queues.get(rank)?.shift() as Trail;
    if (queues.get(rank)?.length === 0) queues.delete(rank);
    const { state } = trail;
    if (state.ending === ending && !trail.early) return routeOf(trail);
    const key = `${stateKey(state)} ${trail.made} ${trail.early}`;
    if (state.ending !== undefined || seen.has(key)) continue;
    seen.add(key);
    allowance.left--;
    const here =
      steps.get(state.place) ??
      stepsAt(game, state.place).filter((step) => !('choose' in step) || way.includes(step.choose));
    steps.set(state.place, here);
    for (const step of here) if (!refusal(game, state, step)) add(follow(game, trail, step, early));
  }
  return undefined;
}

function follow(game: Game, from: Trail, step: Step, early: readonly string[]): Trail {
  const { choices, connections } = game.scenario;
  const next = { ...from, state: advance(game, from.state, step).state, via: { from, step } };
  if ('reset' in step) return { ...next, extra: from.extra + 1, early: false };
  if ('go' in step) return { ...next, extra: from.extra + total(byId(connections, step.go).spend) };
  const mask = bit(choices, step.choose);
  const chosen = { ...next, made: from.made | mask, early: from.early || early.includes(step.choose) };
  return from.made & mask
    ? { ...chosen, extra: from.extra + total(byId(choices, step.choose).spend) }
    : { ...chosen, unmade: from.unmade - 1 };
}

function total(amounts: readonly Amount[]): number {
  return amounts.reduce((sum, { amount }) => sum + amount, 0);
}

function routeOf(last: Trail): Route {
  const steps: Step[] = [];
  for (let { via } = last; via; { via } = via.from) steps.push(via.step);
  return steps.reverse();
}
