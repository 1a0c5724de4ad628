import type { Word } from './atoms.ts';

/** A last line shorter than this share of the measure looks lost. */
const RUNT = 0.15;

/** Breaks a whole paragraph at once, so that its ragged edge is as even as it can be. */
export function breakLines(words: readonly Word[], width: number): Word[][] {
  const best = [{ cost: 0, from: 0 }];
  for (let end = 1; end <= words.length; end++) {
    const last = end === words.length || words[end - 1]?.endsLine;
    let choice = { cost: Number.POSITIVE_INFINITY, from: end - 1 };
    let used = 0;
    for (let start = end - 1; start >= 0; start--) {
      const word = words[start] as Word;
      const alone = start === end - 1;
      used += word.width + (alone ? 0 : (word.space?.width ?? 0));
      if (!alone && (used > width + 0.01 || word.endsLine)) break;
      const slack = last ? (start > 0 && used < RUNT * width ? 0.22 : 0) : 1 - used / width;
      const cost = (best[start]?.cost ?? 0) + slack * slack + 0.1;
      if (cost < choice.cost) choice = { cost, from: start };
    }
    best.push(choice);
  }
  const lines: Word[][] = [];
  for (let end = words.length; end > 0; end = best[end]?.from ?? 0) lines.push(words.slice(best[end]?.from, end));
  return lines.reverse();
}
