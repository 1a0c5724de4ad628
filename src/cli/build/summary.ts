import { counted } from '../../diagnostics/wording.ts';
import type { Entry } from '../../line/catalogue.ts';
import type { ExitCode } from '../terminal.ts';

/** What is kept of a scenario once it has been reported. */
export interface Result {
  readonly path: string;
  readonly code: ExitCode;
  readonly warnings: number;
  /** Whether `--check` found a sound scenario, but a kit that does not match it. */
  readonly stale?: boolean;
  readonly entry?: Entry;
}

/** "49 kits built, 3 warnings, 1 scenario failed:", and then the files that need attention. */
export function summary(results: readonly Result[], checking: boolean): string {
  const done = results.filter(({ code }) => code === 0).length;
  const stale = results.filter((result) => result.stale).length;
  const failed = results.filter((result) => result.code !== 0 && !result.stale);
  const warnings = results.reduce((sum, result) => sum + result.warnings, 0);
  const counts = [
    `${counted(done, 'kit')} ${checking ? 'up to date' : 'built'}`,
    stale > 0 && `${stale} out of date`,
    warnings > 0 && counted(warnings, 'warning'),
    failed.length > 0 && `${counted(failed.length, 'scenario')} failed:`,
  ];
  return [counts.filter(Boolean).join(', '), ...failed.map(({ path }) => `  ${path}`)].join('\n');
}
