import type { Counter, Ending, Place } from '../../scenario/scenario.ts';
import type { Actor } from './actors.ts';
import type { Clause } from './clauses.ts';

/** The moments that a cause speaks of. All lie between steps, with events settled. */
export type Scope =
  | { readonly kind: 'ever' | 'in-play' }
  | { readonly kind: 'places'; readonly places: readonly Place[] }
  | { readonly kind: 'ending'; readonly ending: Ending };

/** Why some clauses are never all true. */
export type Obstacle = { readonly clause: Clause } & (
  | {
      /** The flag never gets the value asked for, as none of `setters`, if there are any, ever takes effect. */
      readonly kind: 'flag';
      readonly variable: string;
      readonly value: boolean;
      readonly setters: readonly Actor[];
    }
  | {
      /** While the `others` are true, the counter never passes `value`. */
      readonly kind: 'ceiling' | 'floor';
      readonly counter: Counter;
      readonly value: number;
      readonly others: readonly Clause[];
      readonly scope: Scope;
    }
  | { readonly kind: 'conflict'; readonly others: readonly Clause[]; readonly scope: Scope }
);

/** Why something is out of reach. Every cause is a proved fact. */
export type Cause =
  | Obstacle
  | { readonly kind: 'never-there'; readonly places: readonly Place[] }
  /** The scope never comes about, as play has always ended by then. */
  | { readonly kind: 'already-over'; readonly scope: Scope }
  | { readonly kind: 'never-ends'; readonly ending: Ending }
  /** Whenever a connection is open and affordable, its far end is still hidden. */
  | { readonly kind: 'undiscovered'; readonly place: Place }
  | {
      /** None of the `actors` that could bring it about ever takes effect. `because` is given for a lone one. */
      readonly kind: 'sources';
      readonly effect: 'ending' | 'reveal' | 'discover' | 'way';
      readonly actors: readonly Actor[];
      readonly because?: Cause;
    }
  | { readonly kind: 'no-last-reset'; readonly because?: Cause };
