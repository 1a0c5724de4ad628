import { cached } from '../../common/memo.ts';

/** Something that is done, or happens, on the way to an ending. */
export type Deed =
  | {
      readonly kind: 'choices';
      /** Any one of them will do. */
      readonly choices: readonly string[];
      /** Whether it stands in a time loop's "learn once" band. */
      readonly learnt: boolean;
    }
  /** One step of a route, where an ending's ways are not listed. */
  | { readonly kind: 'turn'; readonly choice: string; readonly times: number }
  /** The steps of a route just before this one, made again. */
  | { readonly kind: 'again'; readonly steps: number; readonly times: number }
  /** The rest of a route that is too long to draw. */
  | { readonly kind: 'more'; readonly steps: number }
  | { readonly kind: 'reset'; readonly last: boolean; readonly times: number }
  | { readonly kind: 'event' | 'ending'; readonly id: string };

/** A node of the flowchart. It needs all of `needs`, except that `any` needs one. */
export interface FlowStep {
  readonly id: number;
  readonly deed: Deed | { readonly kind: 'any' } | { readonly kind: 'all' };
  readonly needs: readonly FlowStep[];
  /** Whether its needs only come before it in a route, and may supply it with nothing. */
  readonly follows: boolean;
}

/** Gives the same object for the same deed with the same needs, which is how a shared step is drawn once. */
export type StepMaker = (deed: FlowStep['deed'], needs: readonly FlowStep[], follows?: boolean) => FlowStep;

export function createStepMaker(): StepMaker {
  const steps = new Map<string, FlowStep>();
  return (deed, needs, follows = false) => {
    const key = JSON.stringify([deed, needs.map(({ id }) => id).sort(), follows]);
    return cached(steps, key, () => ({ id: steps.size, deed, needs, follows }));
  };
}

/** Some steps and all that leads to them, each after its needs. */
export function leadingTo(last: readonly FlowStep[]): FlowStep[] {
  const found = new Set<FlowStep>();
  const visit = (step: FlowStep): void => {
    if (found.has(step)) return;
    step.needs.forEach(visit);
    found.add(step);
  };
  last.forEach(visit);
  return [...found];
}

export function choicesOf({ deed }: Pick<FlowStep, 'deed'>): readonly string[] {
  return deed.kind === 'choices' ? deed.choices : deed.kind === 'turn' ? [deed.choice] : [];
}
