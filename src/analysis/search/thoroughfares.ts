import type { Budget } from '../budget.ts';
import { type Action, ANYWHERE, listsOf, type Plan } from '../model/board.ts';
import type { Question } from '../model/question.ts';

/** The moves that are left when blind alleys with nothing useful in them are cut off the map. */
export function thoroughfares({ model, start, bans }: Question, useful: ReadonlySet<Action>, budget: Budget): Plan {
  if (model.moves.length === 0) return [];
  const moves = model.moves.filter((move) => !bans?.(move));
  const needed = new Set([start.zone]);
  for (const { at, to } of useful) needed.add(at).add(to);
  const neighbours = listsOf<number>(model.walks.length);
  for (const { at, to } of moves) {
    if (at === ANYWHERE) needed.add(to);
    else if (!neighbours[at]?.includes(to)) {
      neighbours[at]?.push(to);
      neighbours[to]?.push(at);
    }
  }
  const waysOut = neighbours.map(({ length }) => length);
  const isBlind = (zone: number): boolean => !needed.has(zone) && (waysOut[zone] as number) < 2;
  const blind = new Set([...neighbours.keys()].filter(isBlind));
  for (const zone of blind) {
    for (const next of neighbours[zone] as number[]) {
      waysOut[next] = (waysOut[next] as number) - 1;
      if (isBlind(next)) blind.add(next);
    }
  }
  budget.spend(10 * (moves.length + neighbours.length) + 4 * useful.size);
  return moves.filter(({ at, to }) => !blind.has(at) && !blind.has(to));
}
