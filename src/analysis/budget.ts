export interface SolveOptions {
  /** How much work the solver may do before it says "not proved". */
  readonly budget?: number;
  /** Told now and then what share of the budget is used, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

export const DEFAULT_BUDGET = 1_000_000;

/** Whatever the budget, one search or walk over states is given up when it holds about this many numbers: 300 MB. */
export const MOST_HELD = 30_000_000;

/** A tick is about one test of one value. */
const TICKS_PER_UNIT = 400;
const REPORTS = 200;

/** Work that may still be done, in ticks. It never counts seconds, so a file always gives the same facts. */
export interface Budget {
  left(): number;
  spend(ticks: number): void;
  /** A budget that draws on this one, and runs out after `ticks` at the latest. */
  part(ticks: number): Budget;
}

export function createBudget({ budget = DEFAULT_BUDGET, onProgress }: SolveOptions): Budget {
  const total = budget * TICKS_PER_UNIT;
  let used = 0;
  const stride = Math.ceil(total / REPORTS);
  let due = stride;
  const spend = (ticks: number): void => {
    used += ticks;
    if (used <= due) return;
    due = used + stride;
    onProgress?.(Math.min(1, used / total));
  };
  const until = (end: number): Budget => ({
    left: () => end - used,
    spend,
    part: (ticks) => until(Math.floor(Math.min(end, used + ticks))),
  });
  return until(total);
}
