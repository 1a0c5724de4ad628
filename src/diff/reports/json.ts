import type { Comparison } from '../comparison.ts';
import { plainLine } from '../line.ts';

/** What `diff --json` prints. docs/diff.md describes it. */
export function jsonReport({ same, before, after, changes, consequences, exposed, files }: Comparison): object {
  return {
    same,
    before,
    after,
    consequences,
    changes: changes?.map(({ line, ...change }) => ({ ...change, summary: plainLine(line) })),
    exposed,
    files: files.map(({ pages, ...file }) => ({ ...file, pages: pages.map(({ pictures: _, ...page }) => page) })),
  };
}
