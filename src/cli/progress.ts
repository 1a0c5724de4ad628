import { printable } from '../diagnostics/wording.ts';

const WIDTH = 24;
/** Work that is over sooner than this, in milliseconds, shows no bar. */
const PATIENCE = 300;
const CLEAR_LINE = '\r\x1b[K';

/** Runs the synchronous part of `work` under a progress bar, if standard error is a terminal. */
export function withProgress<Result>(label: string, work: (onProgress: (share: number) => void) => Result): Result {
  const { stderr } = process;
  let due = performance.now() + PATIENCE;
  let shown = false;
  try {
    return work((share) => {
      if (!stderr.isTTY || performance.now() < due) return;
      due = performance.now() + 100;
      shown = true;
      const bar = '█'.repeat(Math.round(Math.min(1, share) * WIDTH)).padEnd(WIDTH, '░');
      stderr.write(
        CLEAR_LINE + `${bar} ${Math.round(share * 100)}% ${printable(label)}`.slice(0, (stderr.columns || 80) - 1),
      );
    });
  } finally {
    if (shown) stderr.write(CLEAR_LINE);
  }
}
