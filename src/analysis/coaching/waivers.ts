import { codes } from '../../diagnostics/codes.ts';
import { type Diagnostic, diagnostic } from '../../diagnostics/diagnostic.ts';
import { didYouMean } from '../../diagnostics/wording.ts';
import type { Loaded } from '../../scenario/load.ts';
import type { Waiver } from '../../scenario/scenario.ts';

const SEVERITIES = new Map<string, string>(Object.entries(codes).map(([code, [severity]]) => [code, severity]));
const WAIVABLE = [...SEVERITIES.keys()].filter((code) => SEVERITIES.get(code) !== 'error' && code !== 'unused-waiver');

/**
 * Leaves out what the scenario waives, and warns of each waiver that does nothing.
 * Unless every question was `settled`, a waiver may be meant for something that was not found this time.
 */
export function applyWaivers(
  { scenario, source }: Loaded,
  found: readonly Diagnostic[],
  settled: boolean,
): Diagnostic[] {
  const unused = scenario.waivers.flatMap((waiver, index) => {
    const { code, at } = waiver;
    const warn = (field: string, message: string, hint: string | undefined): Diagnostic =>
      diagnostic('unused-waiver', message, source.value(['waive', index, field]), { hint });
    if (!SEVERITIES.has(code)) return warn('code', `there is no code \`${code}\` to waive`, didYouMean(code, WAIVABLE));
    if (!WAIVABLE.includes(code)) return warn('code', `\`${code}\` cannot be waived`, 'remove the waiver');
    if (!settled || found.some((each) => waives(waiver, each))) return [];
    const message = `there is no \`${code}\` ${SEVERITIES.get(code)}${at === undefined ? '' : ` at \`${at}\``} to waive`;
    const others = found.filter((each) => each.code === code);
    if (at === undefined || others.length === 0) return warn('code', message, 'remove the waiver');
    const ids = others.flatMap((each) => each.at ?? []);
    return warn('at', message, didYouMean(at, ids) ?? 'this one is about no single thing: leave out `at`');
  });
  return [...found.filter((each) => !scenario.waivers.some((waiver) => waives(waiver, each))), ...unused];
}

function waives(waiver: Waiver, { severity, code, at }: Diagnostic): boolean {
  return severity !== 'error' && waiver.code === code && (waiver.at ?? at) === at;
}
