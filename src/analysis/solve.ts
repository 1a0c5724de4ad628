import type { Game } from '../rules/game.ts';
import { type Budget, createBudget, type SolveOptions } from './budget.ts';
import type { EndingFacts, Facts } from './facts.ts';
import { solvePlainly } from './plain/solve.ts';
import { type Extent, solveByQuestions } from './search/solve.ts';

export { DEFAULT_BUDGET, type SolveOptions } from './budget.ts';

/** In a game with more choices than this, there is no hope of visiting every state. */
const MOST_CHOICES_TO_VISIT = 30;
const QUESTIONS_SHARE = 0.7;

/** What can be proved of one plan of a game within a budget. */
export function solve(game: Game, options: SolveOptions = {}): Facts {
  return solveTo('all', game, createBudget(options));
}

/** All of `solve` that errors, warnings and notes rest on, for less work. `ways`, `spare` and `lostBy` may be `null`. */
export function solveVerdicts(game: Game, options: SolveOptions = {}): Facts {
  return solveTo('verdicts', game, createBudget(options));
}

function solveTo(extent: Extent, game: Game, budget: Budget): Facts {
  if (game.scenario.choices.length > MOST_CHOICES_TO_VISIT) return solveByQuestions(game, budget, extent);
  const asked = solveByQuestions(game, budget.part(budget.left() * QUESTIONS_SHARE), extent);
  if (asked.complete && !Object.values(asked.endings).some((ending) => hasGaps(ending, extent))) return asked;
  // A small game in which everything bears on everything is cheaper to visit once than to search for each question.
  const visited = solvePlainly(game, budget);
  if (!visited.complete) return asked;
  const endings = Object.entries(visited.endings).map(([id, ending]) => [id, merged(asked.endings[id], ending)]);
  return { ...(asked.complete ? asked : visited), endings: Object.fromEntries(endings) };
}

/** Missing `ways` are no gap: there are usually just too many to list. */
function hasGaps(ending: EndingFacts, extent: Extent): boolean {
  if (!ending.reachable) return false;
  return [ending.unmetRequirement.exists, ...(extent === 'all' ? [ending.spare, ending.lostBy] : [])].includes(null);
}

function merged(first: EndingFacts | undefined, second: EndingFacts): EndingFacts {
  if (!first?.reachable || !second.reachable) return second;
  return {
    ...first,
    ways: first.ways ?? second.ways,
    spare: first.spare ?? second.spare,
    lostBy: first.lostBy ?? second.lostBy,
    unmetRequirement: first.unmetRequirement.exists === null ? second.unmetRequirement : first.unmetRequirement,
  };
}
