import { groupedBy } from '../../common/lists.ts';
import type { Deed, FlowStep, StepMaker } from './steps.ts';

/** One family of ways as a graph: each deed, by its key, with the deeds that it directly needs. */
export type Strand = ReadonlyMap<string, readonly Deed[]>;

export const keyOf = (deed: FlowStep['deed']): string => JSON.stringify(deed);

/** A node holds no more interchangeable choices than this; more meet in an "or". */
const MOST_IN_NODE = 4;

/** Reading a drawing in more ways than this is not tried. */
const MOST_READINGS = 400;

/**
 * Joins strands into one graph in which each deed stands once, with an "or" wherever its needs differ.
 * Nothing if the graph could then be read as a way that is none of the strands.
 */
export function weaveTightly(strands: readonly Strand[], ending: Deed, make: StepMaker): FlowStep | undefined {
  const { last, sound } = weave(strands, ending, make, () => true);
  const read = sound ? readingsOf(last, new Map()) : undefined;
  const expected = new Set(strands.map((strand) => [...strand.keys()].sort().join()));
  const exact = read?.length === expected.size && read.every((keys) => expected.has([...keys].sort().join()));
  return exact ? spread(last, make, new Map()) : undefined;
}

/** Joins strands only at the ending and the deeds that end play. A deed whose needs differ stands once for each. */
export function weaveLoosely(
  strands: readonly Strand[],
  ending: Deed,
  make: StepMaker,
  endsPlay: (deed: Deed) => boolean,
): FlowStep {
  return spread(weave(strands, ending, make, endsPlay).last, make, new Map());
}

function weave(
  strands: readonly Strand[],
  ending: Deed,
  make: StepMaker,
  joins: (deed: Deed) => boolean,
): { last: FlowStep; sound: boolean } {
  const made = new Map<string, FlowStep | undefined>();
  let sound = true;

  function stepOf(deed: Deed, strand: number): FlowStep {
    const key = keyOf(deed);
    const name = joins(deed) ? key : `${strand} ${key}`;
    if (made.has(name)) {
      const known = made.get(name);
      // Met again before it is finished: two strands want it in opposite orders.
      sound &&= known !== undefined;
      return known ?? make(deed, []);
    }
    made.set(name, undefined);
    const all = strands.flatMap((each, index) => {
      const needs = joins(deed) || index === strand ? each.get(key) : undefined;
      return needs ? [needs.map((need) => stepOf(need, index))] : [];
    });
    const variants = groupedBy(all, (needs) => needs.map(({ id }) => id).join()).flatMap((same) => same.slice(0, 1));
    const common = (variants[0] ?? []).filter((need) => variants.every((needs) => needs.includes(need)));
    const rests = variants.length > 1 ? variants.map((needs) => needs.filter((need) => !common.includes(need))) : [];
    sound &&= rests.every((rest) => rest.length > 0);
    const options = rests.flatMap((rest) => (rest.length === 1 ? rest : make({ kind: 'all' }, rest)));
    const step = make(deed, options.length > 0 ? [...common, make({ kind: 'any' }, options)] : common);
    made.set(name, step);
    return step;
  }

  const last = stepOf(ending, 0);
  return { last, sound };
}

type Reading = ReadonlySet<string>;

/** Each smallest set of deeds that a reader would take to be enough for a step. */
function readingsOf(step: FlowStep, known: Map<FlowStep, Reading[] | undefined>): Reading[] | undefined {
  if (known.has(step)) return known.get(step);
  const { deed } = step;
  let readings: Reading[] | undefined = deed.kind === 'any' ? [] : [new Set(deed.kind === 'all' ? [] : [keyOf(deed)])];
  for (const need of step.needs) {
    const more = readingsOf(need, known);
    if (!more || !readings || readings.length * more.length > MOST_READINGS) readings = undefined;
    else if (deed.kind === 'any') readings = smallest([...readings, ...more]);
    else readings = smallest(readings.flatMap((some) => more.map((others) => new Set([...some, ...others]))));
  }
  known.set(step, readings);
  return readings;
}

function smallest(sets: readonly Reading[]): Reading[] {
  const kept: Reading[] = [];
  for (const set of sets.toSorted((a, b) => a.size - b.size)) {
    if (!kept.some((other) => [...other].every((key) => set.has(key)))) kept.push(set);
  }
  return kept;
}

/** The same graph with each overfull node parted into several. */
function spread(step: FlowStep, make: StepMaker, known: Map<FlowStep, FlowStep>): FlowStep {
  const { deed } = step;
  const needs = step.needs.map((need) => known.get(need) ?? spread(need, make, known));
  const parts =
    deed.kind === 'choices' && deed.choices.length > MOST_IN_NODE
      ? dealt(deed.choices, MOST_IN_NODE).map((choices) => make({ ...deed, choices }, needs))
      : undefined;
  const result = parts ? make({ kind: 'any' }, parts) : make(deed, needs);
  known.set(step, result);
  return result;
}

/** A list cut into runs of at most `most`, as even as can be. */
export function dealt<Item>(items: readonly Item[], most: number): Item[][] {
  const count = Math.ceil(items.length / most);
  const edge = (index: number): number => Math.ceil((index * items.length) / count);
  return Array.from({ length: count }, (_, index) => items.slice(edge(index), edge(index + 1)));
}
