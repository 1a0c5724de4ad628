import type { Scenario } from '../../scenario/scenario.ts';
import type { Note } from './finding.ts';
import type { Inquiry } from './inquiry.ts';
import { idleCosts, needlessTolls } from './notes/costs.ts';
import { freeGains, jumpedTriggers, lostGains } from './notes/counters.ts';
import { needlessLoop, noFullEnding } from './notes/endings.ts';
import { unusedFlags } from './notes/flags.ts';
import { idleDiscoveries, leakedNames } from './notes/hidden-places.ts';

/** The designer's notes that hold whatever the plan. There is an inquiry for each plan. */
export function scenarioNotes(scenario: Scenario, inquiries: readonly Inquiry[]): Note[] {
  return [
    ...idleDiscoveries(scenario),
    ...unusedFlags(scenario),
    ...idleCosts(scenario),
    ...needlessTolls(scenario),
    ...needlessLoop(inquiries),
  ];
}

/** The designer's notes on one plan. */
export function planNotes(inquiry: Inquiry): Note[] {
  return [noFullEnding, leakedNames, jumpedTriggers, freeGains, lostGains].flatMap((notesOn) => [...notesOn(inquiry)]);
}
