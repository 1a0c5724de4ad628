import { fileOf } from '../support/scenarios.ts';

export const DECKS = ['people', 'cards', 'tiles', 'roles'];

export const wordsUpTo = (count) => Array.from({ length: count }, (_, index) => `w${index + 1}z`).join(' ');

/** A game with something for each cut piece. Whatever only the GM may see says `secret`. */
export const game = (changes = {}) =>
  fileOf({
    code: 'KW-9',
    pitch: 'The ferry is late.',
    notice: 'Deep water.',
    agreement: 'Be kind.',
    plans: { usual: { roles: ['pilot', 'purser'], cards: ['ticket'], note: 'secret' } },
    state: {
      oil: { kind: 'resource', label: 'Oil', unit: ['can', 'cans'], start: 3 },
      lit: { kind: 'flag', label: 'secret' },
    },
    places: {
      cellar: { name: 'Cellar', hidden: true, gm: 'secret', read: 'secret' },
      hall: {
        name: 'Hall',
        choices: { light: { label: 'secret', set: { lit: true }, discover: ['cellar'], reveal: ['chart'] } },
      },
    },
    connections: { hatch: { from: 'hall', to: 'cellar', label: 'Hatch', requires: 'lit', spend: { oil: 2 } } },
    people: { ida: { name: 'Ida', role: 'Ferrywoman', at: ['hall'], goal: 'secret goal', voice: 'secret voice' } },
    cards: {
      ticket: { title: 'Ticket', lines: ['Bearer: ____'], task: 'Sign it.', answer: 'secret' },
      chart: { title: 'Chart', lines: ['Rocks to the *north*.'] },
    },
    ...changes,
  });
