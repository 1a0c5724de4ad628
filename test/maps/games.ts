import fc from 'fast-check';
import { fileOf } from '../support/scenarios.ts';

const WORDS = ['Mill', 'old', 'Tannery', 'lantern', 'of the', 'Drowned', 'stair', 'Counterweight', 'yard', 'Ωmega'];

const text = (most) => fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: most }).map((w) => w.join(' '));
const rarely = (rare, usual) => fc.oneof({ arbitrary: rare, weight: 1 }, { arbitrary: usual, weight: 7 });
const absent = fc.constant(undefined);
const percent = fc.integer({ min: 0, max: 100 });

const place = fc.record({
  name: rarely(text(30), text(3)),
  hidden: rarely(fc.constant(true), absent),
  pin: rarely(fc.tuple(percent, percent), absent),
});

const way = fc.record({
  ends: fc.tuple(fc.nat(), fc.nat()),
  oneWay: fc.boolean(),
  label: rarely(text(40), fc.option(text(5), { nil: undefined })),
  requires: rarely(fc.constantFrom('key', 'not key'), absent),
  spend: rarely(fc.constant({ coins: 1 }), absent),
  secret: rarely(fc.constant(true), absent),
});

/** Lists of places and ways for `mapped`, with loops, doubles, strays, pins and long words among them. */
export const networks = fc.record({
  places: fc.array(place, { minLength: 1, maxLength: 20, size: 'max' }),
  ways: fc.array(way, { maxLength: 24, size: 'max' }),
});

/** A scenario file from a list of places, the first of which is the start, and of ways whose `ends` index it. */
export function mapped({ places, ways = [] }, rest = {}) {
  const id = (index) => `p${index % places.length}`;
  const connection = ({ ends, oneWay, ...fields }) => {
    const [from, to] = ends.map(id);
    return { ...(oneWay ? { from, to } : { between: [from, to] }), ...fields };
  };
  return fileOf({
    start: 'p0',
    state: {
      key: { kind: 'flag', label: 'Brass key' },
      coins: { kind: 'resource', label: 'Coins', start: 1, unit: ['coin', 'coins'] },
    },
    places: Object.fromEntries(places.map((each, at) => [id(at), at === 0 ? { ...each, hidden: false } : each])),
    connections: Object.fromEntries(ways.map((each, at) => [`w${at}`, connection(each)])),
    ...rest,
  });
}

export const named = (count) => Array.from({ length: count }, (_, index) => ({ name: `Room no${index + 1}` }));
