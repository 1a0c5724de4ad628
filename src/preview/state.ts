import type { EndingFacts } from '../analysis/facts.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { counted } from '../diagnostics/wording.ts';
import { type InputFile, textOf } from '../input/read.ts';
import type { Kit } from '../kit/kit.ts';
import type { Audience, PieceName } from '../kit/pieces.ts';
import { describeLosses, describeRoute, describeTotals } from '../rules/describe.ts';
import type { Ending } from '../scenario/scenario.ts';

/** All that the page shows, apart from the PDFs. */
export interface State {
  readonly file: string;
  readonly status: 'working' | 'ready' | 'broken';
  /** A failure that has no line, such as a file that cannot be read. */
  readonly trouble?: string;
  readonly findings: readonly Finding[];
  /** From the last good build. */
  readonly kit?: {
    readonly title: string;
    readonly pieces: readonly PieceEntry[];
    readonly endings: readonly EndingEntry[];
  };
}

export interface PieceEntry {
  readonly name: PieceName;
  readonly title: string;
  readonly audience: Audience;
  /** Whether it is made from other pieces. */
  readonly assembled: boolean;
  /** Changes whenever the PDF may have. */
  readonly version: string;
}

export interface Finding extends Diagnostic {
  /** Its line, cut at both ends of what is meant. */
  readonly excerpt?: readonly [before: string, meant: string, after: string];
}

export interface EndingEntry {
  readonly title: string;
  readonly fallback: boolean;
  readonly reachable: boolean | null;
  readonly facts: readonly (readonly [label: string, ...lines: string[]])[];
  readonly steps?: readonly string[];
}

/** How many characters of a line are shown on either side of the mark, and under it. */
const AROUND = 80;
const MOST_LOSSES = 6;
const NOT_PROVED = 'not proved';

export function findingsOf(diagnostics: readonly Diagnostic[], files: readonly InputFile[]): Finding[] {
  const named = files.filter(({ name }) => diagnostics.some(({ file }) => file === name));
  const lines = new Map(named.map((file) => [file.name, textOf(file).split('\n')]));
  return diagnostics.map((found) => {
    const line = lines.get(found.file)?.[found.line - 1];
    if (!line?.trim()) return found;
    const start = found.column - 1;
    const end = start + Math.min(found.length ?? 1, AROUND);
    const [before, after] = [line.slice(0, start).trimStart(), line.slice(end)];
    const excerpt = [
      before.length > AROUND ? `…${before.slice(-AROUND)}` : before,
      line.slice(start, end),
      after.length > AROUND ? `${after.slice(0, AROUND)}…` : after,
    ] as const;
    return { ...found, excerpt };
  });
}

export function endingsOf(kit: Kit): EndingEntry[] {
  return kit.scenario.endings.map((ending) => endingEntry(kit, ending, kit.facts.endings[ending.id] as EndingFacts));
}

function endingEntry(kit: Kit, { title, fallback }: Ending, facts: EndingFacts): EndingEntry {
  const entry = { title, fallback, reachable: facts.reachable };
  if (!facts.reachable) return { ...entry, facts: [] };
  const { scenario } = kit;
  const losses = facts.lostBy && describeLosses(scenario, facts.lostBy);
  const more = (losses?.length ?? 0) - MOST_LOSSES;
  const rows: EndingEntry['facts'] = [
    ['Ways', facts.ways ? String(facts.ways.length) : `too many, or ${NOT_PROVED}`],
    ['To spare', facts.spare ? describeTotals(scenario, facts.spare) : NOT_PROVED],
    ['Lost by', ...(losses?.slice(0, MOST_LOSSES) ?? [NOT_PROVED]), ...(more > 0 ? [counted(more, 'other')] : [])],
  ];
  return { ...entry, facts: rows.filter(([, first]) => first), steps: describeRoute(kit, facts.route) };
}
