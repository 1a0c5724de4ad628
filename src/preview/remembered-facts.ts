import type { Facts } from '../analysis/facts.ts';
import { solve } from '../analysis/solve.ts';
import { Memo } from '../common/memo.ts';

/** The fields of a scenario that no rule reads. One that is missing here costs only a needless solving. */
const PROSE = new Set([
  ...['title', 'tagline', 'pitch', 'notice', 'overview', 'truth', 'agreement', 'opening', 'stuck'],
  ...['revision', 'credits', 'note', 'roles', 'name', 'label', 'short', 'unit', 'read', 'gm', 'ask', 'result', 'text'],
  ...['role', 'goal', 'offers', 'limit', 'voice', 'lines', 'task', 'answer', 'next', 'says', 'because'],
  ...['cover', 'back', 'picture'],
]);

/** In characters of rules: enough for every plan of a campaign, and for undoing some edits of a one-shot. */
const ROOM = 4_000_000;

/** A solver that works only on rules that it has not met. */
export function rememberingSolver(): typeof solve {
  const known = new Memo<Facts>(ROOM);
  return (game, options) => known.of(JSON.stringify([game, options?.budget], withoutProse), () => solve(game, options));
}

function withoutProse(field: string, value: unknown): unknown {
  if (PROSE.has(field)) return undefined;
  return value instanceof Map ? [...value] : value;
}
