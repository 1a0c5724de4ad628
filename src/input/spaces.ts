import { codePoint } from '../diagnostics/wording.ts';
import { onLines } from './advice.ts';
import type { Report } from './findings.ts';
import { type Range, sweep } from './tree.ts';

const ODD_SPACE = /(?! )\p{Zs}/gu;
/** A line's indent, with its dash or key and the space after that. */
const LEAD = /^[\t\p{Zs}]*(?:(?:-|[\p{L}\d_-]+:)(?=(?! )\p{Zs})\p{Zs})?/gmu;

/** Reports the no-break spaces and their kin that stand in the structure, and gives the text without them. */
export function withPlainSpaces(text: string, verbatim: readonly Range[], report: Report): string {
  if (text.search(ODD_SPACE) < 0) return text;
  const offsets: number[] = [];
  const isVerbatim = sweep(verbatim);
  const mended = text.replace(LEAD, (lead, start: number) => {
    const at = start + lead.search(ODD_SPACE);
    if (at < start || isVerbatim(at)) return lead;
    offsets.push(at);
    return lead.replace(ODD_SPACE, ' ');
  });
  const [first] = offsets;
  if (first !== undefined) {
    const message = `a no-break space or its like (${codePoint(text.charAt(first))}) stands in the structure`;
    const hint = `pasting brings these in: type ordinary spaces ${onLines(offsets.length)}`;
    report('indentation', message, [first, first + 1], hint);
  }
  return mended;
}
