import type { Code } from '../diagnostics/codes.ts';
import { type Diagnostic, diagnostic, type Position } from '../diagnostics/diagnostic.ts';
import { didYouMean } from '../diagnostics/wording.ts';
import type { Draft } from '../input/conform.ts';
import type { Source } from '../input/source.ts';
import type { Path } from '../input/tree.ts';
import { literalsOf } from './condition.ts';
import { parseCondition } from './parse-condition.ts';
import type { Value } from './scenario.ts';
import type { Authored, AuthoredEffects, AuthoredVariable } from './schema.ts';

const NOUNS = { places: 'place', cards: 'card', endings: 'ending', plans: 'plan', state: 'variable' } as const;

type Collection = keyof typeof NOUNS;

/** The checks that several parts of a scenario share. Each passes over whatever the draft lacks. */
export class Checker {
  readonly diagnostics: Diagnostic[] = [];

  constructor(
    readonly draft: Draft<Authored>,
    readonly source: Source,
  ) {}

  report(code: Code, message: string, position: Position, hint: string): void {
    this.diagnostics.push(diagnostic(code, message, position, { hint }));
  }

  /** Whether `id` is defined. `position` is asked for only when it is not. */
  private known(collection: Collection, id: string, position: () => Position): boolean {
    const defined = this.draft[collection] ?? {};
    if (Object.hasOwn(defined, id)) return true;
    const hint = didYouMean(id, Object.keys(defined)) ?? `define it under \`${collection}\``;
    this.report('unknown-id', `there is no ${NOUNS[collection]} \`${id}\``, position(), hint);
    return false;
  }

  reference(collection: Collection, id: string | undefined, path: Path): void {
    if (id !== undefined) this.known(collection, id, () => this.source.value(path));
  }

  references(collection: Collection, ids: readonly (string | undefined)[] | undefined, path: Path): void {
    for (const [index, id] of (ids ?? []).entries()) this.reference(collection, id, [...path, index]);
  }

  variable(id: string, position: () => Position): Draft<AuthoredVariable> | undefined {
    const variable = this.known('state', id, position) ? this.draft.state?.[id] : undefined;
    return variable?.kind ? variable : undefined;
  }

  condition(text: string | undefined, path: Path): void {
    if (text === undefined) return;
    const parsed = parseCondition(text);
    if ('error' in parsed) {
      const { code, message, token, hint } = parsed.error;
      this.report(code, message, this.source.value(path, token), hint);
      return;
    }
    for (const { kind, variable: id } of literalsOf(parsed.condition)) {
      const position = (): Position => this.source.value(path, id);
      const variable = this.variable(id, position);
      if (!variable || counts(variable) === (kind === 'compare')) continue;
      if (kind === 'flag') {
        this.report(
          'wrong-kind',
          `\`${id}\` is a ${variable.kind}, not true or false`,
          position(),
          `compare it: \`${id} >= 1\``,
        );
      } else {
        this.report(
          'wrong-kind',
          `\`${id}\` is true or false, not a number`,
          position(),
          `write \`${id}\` or \`not ${id}\``,
        );
      }
    }
  }

  /** That a value suits its variable. */
  value(id: string, variable: Draft<AuthoredVariable>, value: Value | undefined, path: Path): void {
    if (value === undefined) return;
    const position = this.source.value(path);
    if (counts(variable) !== (typeof value === 'number')) {
      const wanted = counts(variable) ? 'a whole number' : '`true` or `false`';
      this.report(
        'wrong-kind',
        `\`${id}\` is of kind \`${variable.kind}\` and cannot be ${value}`,
        position,
        `write ${wanted}`,
      );
    } else if (typeof value === 'number') {
      const { min = 0, max = variable.start } = variable;
      if (value < min) {
        this.report(
          'out-of-bounds',
          `${value} is below the min of \`${id}\`, ${min}`,
          position,
          `write ${min} or more`,
        );
      } else if (typeof max === 'number' && value > max) {
        const hint = `write ${max} or less, or give \`${id}\` a higher \`max\``;
        this.report('out-of-bounds', `${value} is above the max of \`${id}\`, ${max}`, position, hint);
      }
    }
  }

  effects(effects: Draft<AuthoredEffects>, path: Path): void {
    for (const field of ['spend', 'gain', 'set'] as const) {
      for (const [id, value] of Object.entries(effects[field] ?? {})) {
        const position = (): Position => this.source.key([...path, field, id]);
        const variable = this.variable(id, position);
        if (!variable) continue;
        if (id === this.draft.rounds?.counter) {
          this.report(
            'round-counter',
            `only a reset can change \`${id}\`, the round counter`,
            position(),
            `take it out of \`${field}\``,
          );
        } else if (field === 'set') {
          this.value(id, variable, value, [...path, field, id]);
        } else if (!counts(variable)) {
          const hint = `write \`set: {${id}: ${field === 'gain'}}\`, or make it a resource`;
          this.report('wrong-kind', `\`${id}\` is true or false, so nothing can ${field} it`, position(), hint);
        }
      }
    }
    this.references('cards', effects.reveal, [...path, 'reveal']);
    this.references('places', effects.discover, [...path, 'discover']);
    this.reference('endings', effects.ending, [...path, 'ending']);
  }

  /** A place where play or a round begins. */
  startingPlace(id: string | undefined, path: Path): void {
    this.reference('places', id, path);
    if (id !== undefined && this.draft.places?.[id]?.hidden) {
      const hint = 'begin somewhere else, or take `hidden` off this place';
      this.report(
        'hidden-start',
        `the group cannot begin at \`${id}\`, which is hidden`,
        this.source.value(path),
        hint,
      );
    }
  }
}

export function counts({ kind }: Draft<AuthoredVariable>): boolean {
  return kind === 'clock' || kind === 'resource';
}

/** The entries of a collection that could be read at all. */
export function entriesOf<Item>(collection: Readonly<Record<string, Item | undefined>> | undefined): [string, Item][] {
  return Object.entries(collection ?? {}).filter((entry): entry is [string, Item] => entry[1] !== undefined);
}
