import { byId } from '../scenario/scenario.ts';
import type { Game, Step } from './game.ts';
import { replay } from './play.ts';

/** A legal route in the scenario's own labels, a line for each step, with the events that it sets off. */
export function describeRoute(game: Game, route: readonly Step[]): string[] {
  const { choices, places, events } = game.scenario;
  const [, ...outcomes] = replay(game, route).outcomes;
  return outcomes.map(({ state, events: fired }, index) => {
    const step = route[index] as Step;
    const action =
      'choose' in step
        ? byId(choices, step.choose).label
        : 'go' in step
          ? `Go to ${byId(places, state.place).name}`
          : 'Reset';
    return fired.length > 0 ? `${action} (then: ${fired.map((id) => byId(events, id).name).join('; ')})` : action;
  });
}
