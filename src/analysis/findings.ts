import type { Code } from '../diagnostics/codes.ts';
import { type Details, type Diagnostic, diagnostic, type Position } from '../diagnostics/diagnostic.ts';
import { quote } from '../diagnostics/wording.ts';
import type { Source } from '../input/source.ts';
import { describeRoute } from '../rules/describe.ts';
import type { Game } from '../rules/game.ts';
import { byId, choicePath, claimsOf } from '../scenario/scenario.ts';
import type { Facts, Route } from './facts.ts';

/** The errors and warnings that the facts of one plan give rise to. */
export function findings(game: Game, facts: Facts, source: Source): Diagnostic[] {
  const { scenario, plan } = game;
  const found: Diagnostic[] = [];
  const report = (code: Code, message: string, position: Position, details: Details): void => {
    found.push(
      diagnostic(code, message, position, { ...details, plan: scenario.plans.length > 1 ? plan.id : undefined }),
    );
  };
  const shown = (route: Route | undefined): Details => (route ? { route, steps: describeRoute(game, route) } : {});
  const hint = 'give the group a way to get there, remove it, or waive this with a reason';

  for (const { id, title } of scenario.endings) {
    const ending = facts.endings[id];
    if (ending?.reachable === false) {
      report('unreachable-ending', `${quote(title)} can never be reached`, source.key(['endings', id]), {
        at: id,
        hint,
      });
    } else if (ending?.reachable && ending.unmetRequirement.exists) {
      report(
        'ending-requirement',
        `${quote(title)} can be reached with its requirement false`,
        source.value(['endings', id, 'requires']),
        {
          at: id,
          hint: 'an ending’s `requires` blocks nothing: put the condition on what leads there',
          ...shown(ending.unmetRequirement.route),
        },
      );
    }
  }
  for (const at of facts.unreachable.places) {
    report(
      'unreachable-place',
      `the group can never stand in ${quote(byId(scenario.places, at).name)}`,
      source.key(['places', at]),
      { at, hint },
    );
  }
  for (const at of facts.unreachable.choices) {
    const choice = byId(scenario.choices, at);
    report('unreachable-choice', `${quote(choice.label)} can never be chosen`, source.key(choicePath(choice)), {
      at,
      hint,
    });
  }
  for (const at of facts.unreachable.connections) {
    const label = byId(scenario.connections, at).label ?? at;
    report('unreachable-connection', `${quote(label)} can never be crossed`, source.key(['connections', at]), {
      at,
      hint,
    });
  }
  for (const at of facts.unreachable.events) {
    report(
      'unreachable-event',
      `${quote(byId(scenario.events, at).name)} can never happen`,
      source.value(['events', at, 'when']),
      { at, hint },
    );
  }
  for (const at of facts.unreachable.cards) {
    report(
      'unreachable-card',
      `${quote(byId(scenario.cards, at).title)} is never handed over`,
      source.key(['cards', at]),
      { at, hint },
    );
  }
  if (facts.deadEnd.exists) {
    report('dead-end', 'the group can be left with no ending to reach', source.key(['endings']), {
      hint: 'add a choice under `anywhere` that leads to a fallback ending',
      ...shown(facts.deadEnd.route),
    });
  }
  for (const { id, says } of claimsOf(scenario, plan)) {
    const { holds, route } = facts.claims[id] ?? { holds: null };
    const position = source.key(['claims', id]);
    if (holds === false)
      report('claim-false', `${quote(says)} is false`, position, {
        at: id,
        hint: 'change the rules or the claim',
        ...shown(route),
      });
    if (holds === null)
      report('claim-unproved', `${quote(says)} is not proved`, position, { at: id, hint: 'raise `--budget`' });
  }
  if (!facts.complete)
    report('not-proved', 'the solver gave up before it had played every way', source.key(['title']), {
      hint: 'raise `--budget`',
    });
  const total = plan.segments.reduce((sum, { minutes }) => sum + minutes, 0);
  if (plan.id !== undefined && plan.minutes !== undefined && plan.segments.length > 0 && total !== plan.minutes) {
    report(
      'segments-sum',
      `the segments add up to ${total} minutes, not ${plan.minutes}`,
      source.value(['plans', plan.id, 'minutes']),
      {
        at: plan.id,
        hint: 'change a segment, or the total',
      },
    );
  }
  return found;
}
