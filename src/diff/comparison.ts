import type { Change } from './changes.ts';
import type { Consequence } from './consequences.ts';
import type { Exposure } from './exposure.ts';
import type { PageChange } from './pages/compare.ts';

export interface FileChange {
  /** Within the kit's folder. */
  readonly path: string;
  readonly status: 'added' | 'removed' | 'changed';
  readonly pages: readonly PageChange[];
}

/** Everything that a revision changes. */
export interface Comparison {
  readonly same: boolean;
  /** The two sides, as they were named. */
  readonly before: string;
  readonly after: string;
  /** These three are there only when both sides are scenarios. */
  readonly changes?: readonly Change[];
  readonly consequences?: readonly Consequence[];
  readonly exposed?: readonly Exposure[];
  /** Only those that differ. */
  readonly files: readonly FileChange[];
}
