import type { Game } from '../rules/game.ts';

/** A game's title, with the plan where there is more than one. */
export function titleOf({ scenario, plan }: Game): string {
  return scenario.plans.length > 1 ? `${scenario.title} (plan ${plan.id})` : scenario.title;
}

/** Lines set in from the left. A line break in an author's text becomes a space. */
export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line.trimEnd().replace(/\s*\n\s*/g, ' ')}`);
}

/** A heading over some lines, after a blank line; nothing where there are no lines. */
export function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', heading, ...indented(lines)] : [];
}

export type Row = readonly [label: string, ...lines: string[]];

/** Labels in one column and their lines in a second. A row without lines is left out. */
export function table(rows: readonly Row[]): string[] {
  const filled = rows.filter((row) => row.length > 1);
  const width = Math.max(0, ...filled.map(([label]) => label.length)) + 2;
  return filled.flatMap(([label, ...lines]) => lines.map((line, index) => (index ? '' : label).padEnd(width) + line));
}
