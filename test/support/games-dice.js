/** Seeded dice for the game generators. These files are plain JavaScript so that the benchmark can run them too. */
export function diceOf(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 16), 0x45d9f3b) >>> 0) / 2 ** 32;
  };
  const roll = (low, high) => low + Math.floor(random() * (high - low + 1));
  return { roll, chance: (odds) => random() < odds, pick: (list) => list[roll(0, list.length - 1)] };
}

export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** A collection with the ids `prefix0`, `prefix1` and so on. */
export const numbered = (prefix, count, make) =>
  Object.fromEntries(range(count).map((index) => [`${prefix}${index}`, make(index)]));

/** A generated scenario as a file. JSON is YAML, and leaves out what is undefined. */
export const fileFrom = (scenario) => ({ name: 'generated.yaml', content: JSON.stringify(scenario) });
