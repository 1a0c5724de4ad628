const many = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, index) => make(index + 1)));

const LONG = 'The slow and much disputed rising of the water in the lower cellars of the old customs house';

/** A time loop with something of every kind to reset and to keep. */
export const loop = (rounds, round = {}) => ({
  state: {
    day: { kind: 'clock', label: 'Day', start: 1, min: 1, max: rounds, ...round },
    hours: { kind: 'clock', label: 'Hours', start: 3 },
    door: { kind: 'flag', label: 'Door open', public: true },
    lamp: { kind: 'flag', label: 'Lamp lit', start: true, public: true },
    word: { kind: 'knowledge', label: 'Password', public: true },
  },
  places: {
    hall: {
      name: 'Hall',
      choices: {
        knock: { label: 'Knock', spend: { hours: 1 }, set: { door: true } },
        pry: { label: 'Pry up the floor', repeat: 'never', set: { word: true }, discover: ['vault'] },
      },
    },
    vault: { name: 'Vault', hidden: true },
  },
  connections: { down: { between: ['hall', 'vault'] } },
  events: {
    dusk: { name: 'Dusk', when: 'hours <= 2', recurs: true },
    omen: { name: 'Omen', when: 'day == 2' },
  },
  rounds: { counter: 'day', reset: ['hours', 'door', 'lamp'], retain: ['word'], exhausted: { ending: 'home' } },
});

/** Games at the edges of what a sheet must hold. */
export const ODD = {
  counters: {
    title: 'A Very Long Title for a Very Small Game About Water, Cellars and the Customs Service',
    state: {
      tide: { kind: 'clock', label: LONG, start: 0, max: 12 },
      mood: { kind: 'clock', label: 'Mood', start: 2, max: 4 },
      year: { kind: 'clock', label: 'Year', start: 1000000, min: 999998, max: 1000000 },
      fixed: { kind: 'clock', label: 'Fixed', start: 0 },
      siege: { kind: 'clock', label: 'Siege', start: 100 },
      gold: { kind: 'resource', label: 'Gold', start: 250, max: 1000000 },
      rope: { kind: 'resource', label: 'Rope', start: 0, max: 3 },
      crew: { kind: 'resource', label: LONG, start: 9, min: 2, max: 11 },
      doubt: { kind: 'resource', label: 'Doubt', start: 1, max: 2, public: false },
      alarm: { kind: 'flag', label: LONG, start: true, public: true },
    },
    events: {
      ...many(5, (n) => [`wave${n}`, { name: `Wave ${n}`, when: `tide >= ${n + 6}` }]),
      riot: { name: 'Riot', when: 'mood < 2 and not alarm' },
      broke: { name: 'Broke', when: 'gold <= 10 or crew == 3' },
    },
  },
  'sixty variables': {
    state: {
      ...many(6, (n) => [`c${n}`, { kind: 'clock', label: `Clock ${n}`, start: n + 1 }]),
      ...many(9, (n) => [`r${n}`, { kind: 'resource', label: `Store ${n}`, start: n % 4, max: 4 }]),
      ...many(30, (n) => [`f${n}`, { kind: 'flag', label: `Flag number ${n}`, public: true }]),
      ...many(15, (n) => [`k${n}`, { kind: 'knowledge', label: `Secret number ${n}`, start: n === 2 }]),
    },
  },
  'four rounds': loop(4),
  'twelve rounds': loop(12),
  'a thousand rounds': loop(1000),
};
