import { diceOf, numbered, range } from './games-dice.js';

/**
 * A game that mixes every rule at random. Each seed has its own temper, from tame (things are only spent and switched
 * on, which is where the solver takes its short cuts) to wild. `size` scales the number of things.
 */
export function randomGame(seed, size = 1) {
  const { roll, chance, pick } = diceOf(seed);
  const wild = pick([0, 0.05, 0.15, 0.4]);
  const count = (low, high) => roll(low * size, high * size);
  const sometimes = (odds, make) => (chance(odds) ? make() : undefined);
  const counters = numbered('n', roll(1, 3), () => {
    const min = chance(0.2) ? 1 : 0;
    const start = min + count(0, 5);
    return { kind: pick(['clock', 'resource']), label: 'Counter', min, start, max: start + pick([0, 0, 1, 2]) };
  });
  const flags = numbered('f', count(2, 5), () => ({ kind: 'flag', label: 'Flag', start: chance(wild) }));
  const omens = numbered('w', 2, () => ({ kind: 'flag', label: 'Omen' }));
  const places = numbered('p', count(1, 4), (index) => ({
    name: 'Place',
    hidden: index > 0 && chance(0.2),
    choices: {},
  }));
  const [counterIds, flagIds, omenIds, placeIds] = [counters, flags, omens, places].map(Object.keys);
  const endingIds = ['end0', 'end1', 'end2'];
  const looped = chance(0.3);
  const roaming = pick([0.1, 0.1, 0.6]);
  const gated = pick([0.2, 0.3, 0.8]);

  const comparison = (operators) => {
    const id = pick(counterIds);
    return `${id} ${pick(operators)} ${roll(counters[id].min - 1, counters[id].max)}`;
  };
  const test = () => {
    if (looped && chance(wild / 3)) return `round ${pick(['>=', '==', '<'])} 2`;
    if (chance(0.15)) return `${chance(wild + 0.1) ? '' : 'not '}${pick(omenIds)}`;
    if (chance(0.2)) return comparison(chance(2 * wild) ? ['<=', '<', '==', '!='] : ['>=', '>']);
    return `${chance(wild) ? 'not ' : ''}${pick(flagIds)}`;
  };
  const condition = (depth = 2) =>
    depth === 0 || chance(0.55)
      ? test()
      : `${chance(wild / 2) ? 'not ' : ''}(${condition(depth - 1)} ${pick(['and', 'and', 'or'])} ${condition(depth - 1)})`;
  const amounts = () => Object.fromEntries(range(roll(1, 2)).map(() => [pick(counterIds), pick([1, 1, 2])]));
  const setting = () => {
    const id = pick(counterIds);
    if (chance(wild / 2)) return [id, roll(counters[id].min, counters[id].max)];
    return [pick(chance(wild / 2) ? omenIds : flagIds), !chance(wild)];
  };
  const effects = (ends) => ({
    spend: sometimes(0.6, amounts),
    gain: sometimes(0.1 + wild / 2, amounts),
    set: sometimes(0.85, () => Object.fromEntries(range(pick([1, 1, 2])).map(setting))),
    reveal: sometimes(0.15, () => [pick(['card0', 'card1'])]),
    discover: sometimes(0.25, () => [pick(placeIds)]),
    ending: sometimes(ends, () => pick(endingIds)),
  });

  const anywhere = chance(0.25) ? { leave: { label: 'Leave', ending: 'end0' } } : {};
  if (chance(0.15)) anywhere.wait = { label: 'Wait', repeat: 'always', spend: { n0: pick([1, 1, 2]) } };
  for (const index of range(count(4, 8))) {
    const ends = index < 2;
    (chance(roaming) ? anywhere : places[pick(placeIds)].choices)[`c${index}`] = {
      label: 'Choice',
      requires: sometimes(ends ? 0.85 : 0.45, condition),
      repeat: pick(['each-round', 'each-round', 'each-round', 'never', 'always']),
      ...effects(ends ? 1 : 0.05),
    };
  }
  const connections = numbered('way', placeIds.length > 1 ? placeIds.length + roll(-1, 2) : 0, (index) => {
    const far = index + 1 < placeIds.length ? index + 1 : roll(1, placeIds.length - 1);
    const [from, to] = [placeIds[roll(0, far - 1)], placeIds[far]];
    const ends = chance(0.8)
      ? { between: [from, to] }
      : pick([
          { from, to },
          { from: to, to: from },
        ]);
    return { ...ends, requires: sometimes(gated, condition), spend: sometimes(0.25, amounts) };
  });
  const events = numbered('e', roll(0, 3), () => ({
    name: 'Event',
    when: chance(0.3 + wild) ? condition() : comparison(['<=', '<=', '<', '==']),
    recurs: looped && chance(0.6),
    ...(chance(0.2 + wild)
      ? effects(0.15)
      : chance(0.25)
        ? { ending: pick(endingIds) }
        : { set: { [pick(omenIds)]: true } }),
  }));
  const variableIds = [...counterIds, ...flagIds, ...omenIds];
  const retain = variableIds.filter(() => chance(0.35));
  const rounds = {
    counter: 'round',
    reset: variableIds.filter((id) => !retain.includes(id)),
    retain,
    return: pick(placeIds.filter((id) => !places[id].hidden)),
    requires: sometimes(0.5, condition),
    exhausted: { ending: pick(endingIds) },
  };
  const round = { kind: 'clock', label: 'Round', min: 1, start: 1, max: roll(2, 3) };
  return {
    format: 1,
    title: `Random game ${seed}`,
    start: 'p0',
    state: { ...counters, ...flags, ...omens, round: looped ? round : undefined },
    places,
    anywhere,
    connections,
    events,
    rounds: looped ? rounds : undefined,
    cards: numbered('card', 2, () => ({ title: 'Card', lines: ['A line'] })),
    endings: numbered('end', 3, () => ({ title: 'Ending', requires: sometimes(0.5, condition) })),
    claims: numbered('claim', 4, () => ({
      says: 'A claim',
      expect: pick(['possible', 'impossible']),
      ending: sometimes(0.5, () => pick(endingIds)),
      when: `${condition()} and ${condition()}`,
    })),
  };
}
