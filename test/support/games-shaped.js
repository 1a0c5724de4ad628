import { diceOf, numbered, range } from './games-dice.js';

const counter = (min, start, max) => ({ kind: 'resource', label: 'Counter', min, start, max });
const flag = (start = false) => ({ kind: 'flag', label: 'Flag', start });

/** Adds what every game needs: places for its choices, endings, claims, and rounds if it is `looped`. */
function framed({ roll, chance, pick }, { state, choices, events, rooms, way, condition, looped }) {
  const places = numbered('p', rooms, (index) => ({ name: 'Place', hidden: index > 1 && chance(0.3), choices: {} }));
  const anywhere = {};
  const place = () => `p${roll(0, rooms - 1)}`;
  for (const [index, choice] of choices.entries())
    (chance(0.25) ? anywhere : places[place()].choices)[`c${index}`] = {
      label: 'Choice',
      discover: chance(0.3) ? [place()] : undefined,
      ...choice,
    };
  const connections = numbered('way', rooms > 1 ? rooms + roll(-1, 2) : 0, (index) => {
    const far = (index % (rooms - 1)) + 1;
    const ends = [`p${roll(0, far - 1)}`, `p${far}`];
    const [from, to] = index < rooms - 1 ? ends : ends.reverse();
    return { ...(chance(0.6) ? { between: ends } : { from, to }), ...way() };
  });
  const retain = Object.keys(state).filter(() => chance(0.4));
  const rounds = {
    counter: 'round',
    reset: Object.keys(state).filter((id) => !retain.includes(id)),
    retain,
    return: pick(['p0', `p${Math.min(1, rooms - 1)}`]),
    requires: chance(0.6) ? condition() : undefined,
    exhausted: { ending: pick(['end1', 'end2']) },
  };
  return {
    format: 1,
    title: 'A shaped game',
    start: 'p0',
    state: { ...state, round: looped ? { ...counter(1, 1, roll(2, 3)), kind: 'clock' } : undefined },
    places,
    anywhere,
    connections,
    events: numbered('e', events.length, (index) => ({
      name: 'Event',
      recurs: looped && chance(0.5),
      ...events[index],
    })),
    rounds: looped ? rounds : undefined,
    endings: numbered('end', 3, () => ({ title: 'Ending', requires: condition() })),
    claims: numbered('claim', 5, () => ({
      says: 'A claim',
      expect: 'possible',
      ending: pick([undefined, undefined, 'end0', 'end1']),
      when: `${condition()} and ${condition()}`,
    })),
  };
}

/** Few variables and many events, which set each other off, fire at the start and end play in mid-settling. */
export function clockworkGame(seed, size = 1) {
  const dice = diceOf(seed);
  const { roll, chance, pick } = dice;
  const counters = numbered('n', roll(1, 2), () => {
    const min = roll(0, 1);
    const start = min + roll(0, 3 * size);
    return counter(min, start, start + roll(0, 2));
  });
  const flags = numbered('f', roll(2, 4 * size), () => flag(chance(0.15)));
  const some = (things) => pick(Object.keys(things));
  const level = (id) => pick([counters[id].start, roll(counters[id].min, counters[id].max)]);
  const operators = pick([['>='], ['>=', '<='], ['>=', '<=', '==', '!=']]);
  const negated = pick([0, 0.3]);
  const test = (id = some(counters)) =>
    chance(0.4) ? `${id} ${pick(operators)} ${level(id)}` : `${chance(negated) ? 'not ' : ''}${some(flags)}`;
  const condition = () => (chance(0.6) ? test() : `(${test()} ${pick(['and', 'or'])} ${test()})`);
  const amount = () => ({ [some(counters)]: roll(1, 2) });
  const effect = (id = some(counters)) =>
    pick([
      { set: { [some(flags)]: true } },
      { set: { [some(flags)]: true, [some(flags)]: !chance(negated) } },
      { set: { [id]: level(id) } },
      { spend: amount() },
      { gain: amount() },
    ]);
  const ending = (odds) => (chance(odds) ? `end${roll(0, 2)}` : undefined);
  const choices = range(roll(3, 6 * size)).map((index) => ({
    requires: chance(0.5) ? condition() : undefined,
    repeat: pick(['each-round', 'never', 'always']),
    ...effect(),
    ...effect(),
    ending: ending(index < 2 ? 0.8 : 0),
  }));
  const events = range(roll(1, 5)).map(() => ({ when: condition(), ...effect(), ending: ending(0.15) }));
  const way = () => pick([{}, { requires: condition() }, { spend: amount() }]);
  const state = { ...counters, ...flags };
  return framed(dice, { state, choices, events, rooms: roll(1, 4), way, condition, looped: chance(0.5) });
}

/** Chains of choices on a tight purse, with capped refills and deadlines: where the solver counts and does not try. */
export function economyGame(seed, size = 1) {
  const dice = diceOf(seed);
  const { roll, chance, pick } = dice;
  const steps = roll(5, 8) * size;
  const purse = (start) => counter(pick([0, 0, Math.min(1, start)]), start, start + roll(0, 2));
  const turns = roll(3, steps + 3);
  const state = {
    turns: purse(turns),
    rope: purse(roll(0, 3)),
    coin: purse(roll(1, 3)),
    ...numbered('late', 2, () => flag()),
    ...numbered('f', steps, () => flag()),
  };
  const earlier = (step) => `f${roll(0, Math.max(0, step - 1))}`;
  const condition = (step = steps) =>
    pick([
      earlier(step),
      earlier(step),
      `${earlier(step)} and ${earlier(step)}`,
      `(${earlier(step)} or ${earlier(step)})`,
      `${earlier(step)} and not late${roll(0, 1)}`,
      `${pick(['turns', 'turns', 'rope'])} >= ${roll(1, 4)}`,
    ]);
  const goods = () => ({ [pick(['rope', 'coin'])]: roll(1, 2) });
  const choices = range(steps + 2).map((step) => ({
    requires: step > 1 && chance(0.8) ? condition(Math.min(step, steps)) : undefined,
    repeat: chance(0.1) ? pick(['never', 'always']) : undefined,
    spend: { turns: pick([undefined, 1, 1, 2]), ...(chance(0.45) && goods()) },
    gain: chance(0.3) ? pick([goods(), goods(), { turns: 2 }]) : undefined,
    ...(step < steps
      ? { set: { [chance(0.8) ? `f${step}` : earlier(steps)]: true } }
      : { ending: `end${step - steps}` }),
  }));
  const events = range(roll(0, 3)).map((index) => ({
    when: `${pick(['turns', 'turns', 'rope'])} <= ${roll(0, turns - 1)}`,
    ...(index < 2 ? { set: { [`late${index}`]: true } } : pick([{ gain: goods() }, { ending: 'end2' }])),
  }));
  const way = () => pick([{}, {}, { requires: condition() }, { requires: 'not late0' }, { spend: { turns: 1 } }]);
  return framed(dice, { state, choices, events, rooms: roll(1, 4), way, condition, looped: chance(0.15) });
}

/** Errands that wait on each other, spread over a map on which most ways take time or money. */
export function errandGame(seed, size = 1) {
  const dice = diceOf(seed);
  const { roll, chance, pick } = dice;
  const errands = roll(3, 4 + size);
  const turns = roll(3, 8 + 4 * size);
  const state = {
    turns: counter(0, turns, turns + 1),
    coin: counter(0, 2, 3),
    ...numbered('f', errands, () => flag()),
  };
  const earlier = (step) => `f${roll(Math.max(0, step - 2), step - 1)}`;
  const condition = (step = errands) =>
    pick([
      earlier(step),
      `${earlier(step)} and ${earlier(step)}`,
      `(${earlier(step)} or ${earlier(errands)})`,
      `${earlier(step)} and turns >= ${roll(1, 4)}`,
    ]);
  const choices = range(errands + 3).map((step) => ({
    requires: step > 0 ? condition(Math.min(step, errands)) : undefined,
    spend: chance(0.3) ? { turns: 1 } : undefined,
    gain: chance(0.15) ? { [pick(['turns', 'coin'])]: 2 } : undefined,
    ...(step <= errands
      ? { set: { [`f${step < errands ? step : roll(0, errands - 1)}`]: true } }
      : { ending: `end${step - errands - 1}` }),
  }));
  const events = range(roll(0, 1)).map(() => ({ when: condition(), set: { [earlier(errands)]: true } }));
  const way = () => ({
    requires: chance(0.15) ? earlier(roll(1, errands)) : undefined,
    spend: pick([undefined, { turns: 1 }, { turns: 1 }, { turns: 2 }, { turns: 3 }, { coin: 1 }]),
  });
  return framed(dice, { state, choices, events, rooms: roll(4, 5 + size), way, condition, looped: chance(0.15) });
}
