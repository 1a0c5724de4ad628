import type { Page } from '../layout/frame.ts';
import type { Part } from '../layout/layout.ts';

/** The pages of a piece's own file. */
export function impose(parts: readonly Part[]): Page[] {
  return parts.flatMap(({ pages }) => pages);
}
