import { EPSILON } from '../block.ts';
import type { Word } from './words.ts';

/** A last line shorter than this share of the measure looks lost. */
const RUNT = 0.15;
const COST = { line: 0.1, runt: 0.05, loneWord: 0.2, secondHyphen: 0.3 };

/** Keeps the search linear when words have next to no width. */
const MOST_WORDS = 1000;

/**
 * Breaks a whole paragraph at once, so that its ragged edge is as even as it can be.
 * In a `balanced` one, such as a title, the last line counts like the others.
 */
export function breakLines(words: readonly Word[], measure: number, balanced = false): Word[][] {
  if (isOneLine(words, measure)) return [[...words]];
  const costs = [0];
  const starts = [0];
  for (let end = 1; end <= words.length; end++) {
    const { hyphen, penalty, endsLine } = words[end - 1] as Word;
    const last = end === words.length || endsLine;
    let best = Number.POSITIVE_INFINITY;
    let from = end - 1;
    let used = hyphen?.width ?? 0;
    for (let start = end - 1; start >= 0 && end - start <= MOST_WORDS; start--) {
      const word = words[start] as Word;
      const alone = start === end - 1;
      used += word.width + (alone ? 0 : (word.space?.width ?? 0));
      if (!alone && (used > measure + EPSILON || word.endsLine)) break;
      const gap = (1 - used / measure) ** 2;
      const ending = balanced ? gap + (alone ? COST.loneWord : 0) : used < RUNT * measure ? COST.runt : 0;
      const ragged = last ? (start > 0 ? ending : 0) : gap + penalty;
      const stacked = hyphen && start > 0 && words[start - 1]?.hyphen ? COST.secondHyphen : 0;
      const cost = (costs[start] ?? 0) + ragged + stacked + COST.line;
      if (cost < best) {
        best = cost;
        from = start;
      }
    }
    costs.push(best);
    starts.push(from);
  }
  const lines: Word[][] = [];
  for (let end = words.length; end > 0; end = starts[end] ?? 0) lines.push(words.slice(starts[end], end));
  return lines.reverse();
}

/** Most paragraphs are labels and cells, for which there is nothing to weigh. */
function isOneLine(words: readonly Word[], measure: number): boolean {
  const length = words.reduce((sum, { width, space }) => sum + width + (space?.width ?? 0), 0);
  return words.length > 0 && length <= measure && !words.some(({ endsLine, hyphen }) => endsLine || hyphen);
}
