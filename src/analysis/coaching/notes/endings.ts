import { firstRound } from '../clauses.ts';
import type { Note } from '../finding.ts';
import type { Inquiry } from '../inquiry.ts';

export function* noFullEnding({ game, facts }: Inquiry): Generator<Note> {
  const full = game.scenario.endings.filter(({ fallback }) => !fallback);
  if (full.length > 0 && full.every(({ id }) => facts.endings[id]?.reachable === false))
    yield { code: 'no-full-ending' };
}

/** Rounds that no ending needs in any plan, leaving aside the ending for running out of them. */
export function* needlessLoop(inquiries: readonly Inquiry[]): Generator<Note> {
  const { rounds, endings: all = [] } = inquiries[0]?.game.scenario ?? {};
  if (!rounds) return;
  const open = ({ facts }: Inquiry, id: string): boolean => facts.endings[id]?.reachable !== false;
  const endings = all.filter(({ id }) => id !== rounds.exhausted.ending && inquiries.some((each) => open(each, id)));
  const withoutReset = ({ game, facts, oracle }: Inquiry, id: string): boolean => {
    const known = facts.endings[id];
    if (known?.reachable && !known.route.some((step) => 'reset' in step)) return true;
    return oracle.can({ endings: [id], when: firstRound(game) }) === true;
  };
  const needless = endings.every(({ id }) => inquiries.every((each) => !open(each, id) || withoutReset(each, id)));
  if (endings.length > 0 && needless) yield { code: 'needless-loop', endings };
}
