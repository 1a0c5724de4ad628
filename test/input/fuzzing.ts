import fc from 'fast-check';

const seconds = Number(process.env.KITWRIGHT_FUZZ_SECONDS ?? 0);

/** A property holds for `runs` seeded cases, or for as many as fit into KITWRIGHT_FUZZ_SECONDS. */
export function fuzz(arbitrary, runs, check) {
  const length = seconds ? { numRuns: 1e9, interruptAfterTimeLimit: seconds * 1000 } : { numRuns: runs };
  fc.assert(fc.property(arbitrary, check), { seed: Number(process.env.KITWRIGHT_FUZZ_SEED ?? 1), ...length });
}

export const FUZZ_TIMEOUT = (seconds + 120) * 1000;

/** One of `texts` with a few stretches replaced by some of `pieces`, or by another stretch of itself. */
export function damaged(texts, pieces) {
  const spot = fc.noBias(fc.nat(1e6));
  const edit = fc.tuple(
    spot,
    fc.constantFrom(0, 0, 0, 1, 2, 7, 40),
    fc.oneof(spot, ...Array(4).fill(fc.constantFrom(...pieces))),
    fc.boolean(),
  );
  return fc.tuple(fc.constantFrom(...texts), fc.array(edit, { minLength: 1, maxLength: 4 })).map(([original, edits]) =>
    edits.reduce((text, [where, cut, piece, atWord]) => {
      const anywhere = where % (text.length + 1);
      const at = atWord ? text.indexOf(' ', anywhere) + 1 : anywhere;
      const added = typeof piece === 'string' ? piece : text.slice(piece % (text.length + 1)).slice(0, 30);
      return text.slice(0, at) + added + text.slice(at + cut);
    }, original),
  );
}

export const strungFrom = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((parts) => parts.join(''));
