import { type Diagnostic, diagnostic, inFileOrder } from '../diagnostics/diagnostic.ts';
import { quote } from '../diagnostics/wording.ts';
import type { Loaded } from '../scenario/load.ts';
import { byId, choicePath, type Plan, type Waiver } from '../scenario/scenario.ts';
import type { Facts } from './facts.ts';
import { findings } from './findings.ts';
import { type SolveOptions, solve } from './solve.ts';

export interface Review {
  readonly facts: ReadonlyMap<Plan, Facts>;
  /** With waived warnings left out. */
  readonly diagnostics: Diagnostic[];
}

/** Solves some plans of a scenario and says what is wrong with them. */
export function review(loaded: Loaded, plans: readonly Plan[], options: SolveOptions = {}): Review {
  const { scenario, source } = loaded;
  const facts = new Map(plans.map((plan) => [plan, solve({ scenario, plan }, options)]));
  const found = [
    ...notes(loaded),
    ...[...facts].flatMap(([plan, proved]) => findings({ scenario, plan }, proved, source)),
  ];
  const waives = (waiver: Waiver, { severity, code, at }: Diagnostic): boolean =>
    severity !== 'error' && waiver.code === code && (waiver.at ?? at) === at;
  // A waiver may be meant for a plan, or a fact, that was not settled this time.
  const settled = plans.length === scenario.plans.length && [...facts.values()].every(({ complete }) => complete);
  const unused = scenario.waivers.flatMap((waiver, index) =>
    settled && !found.some((finding) => waives(waiver, finding))
      ? [
          diagnostic(
            'unused-waiver',
            `there is no \`${waiver.code}\` warning to waive`,
            source.value(['waive', index, 'code']),
            { hint: 'remove the waiver' },
          ),
        ]
      : [],
  );
  const left = found.filter((finding) => !scenario.waivers.some((waiver) => waives(waiver, finding)));
  return { facts, diagnostics: inFileOrder([...left, ...unused]) };
}

function notes({ scenario, source }: Loaded): Diagnostic[] {
  const causes = [
    ...scenario.choices.map((choice) => ({ ...choice, path: choicePath(choice) })),
    ...scenario.events.map((event) => ({ ...event, path: ['events', event.id] })),
  ];
  return causes.flatMap(({ id, discover, path }) =>
    discover
      .map((place) => byId(scenario.places, place))
      .filter(({ hidden }) => !hidden)
      .map((place) =>
        diagnostic(
          'discover-not-hidden',
          `${quote(place.name)} is discovered, but it is not hidden`,
          source.value([...path, 'discover'], place.id),
          {
            at: id,
            hint: 'give the place `hidden: true`, or take it out of `discover`',
          },
        ),
      ),
  );
}
