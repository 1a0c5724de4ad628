import { beforeAll, describe, expect, it } from 'vitest';
import { PIECES } from '../../src/kit/pieces.ts';
import { everythingIn, pdfsOf, readPdf } from '../support/pdf.ts';
import { fileOf } from '../support/scenarios.ts';

/** A game with `gm` in every id and GM-only field, and `later` in all that players see only once it is handed over. */
function gameWith(gm, later, most) {
  const id = (name) => `${name}-${gm}`;
  const notes = (...fields) => Object.fromEntries(fields.map((field) => [field, `${field} ${gm}`]));
  const [hall, yard, vault] = ['hall', 'yard', 'vault'].map(id);
  const [round, time, coin, dread, key, bell] = ['round', 'time', 'coin', 'dread', 'key', 'bell'].map(id);
  const choice = notes('label', 'short', 'ask', 'result');
  return {
    ...{ title: 'Title', tagline: 'Tagline', pitch: 'Pitch', notice: 'Notice', agreement: 'Agreement', code: 'T1' },
    ...notes('overview', 'truth', 'opening', 'stuck'),
    start: hall,
    plans: {
      [id('plan')]: {
        ...notes('title', 'note'),
        players: 3,
        minutes: 60,
        segments: [{ ...notes('name'), minutes: 60 }],
        roles: ['scribe'],
        cards: [id('dealt')],
      },
    },
    state: {
      [round]: { kind: 'clock', label: 'Round', start: 1, min: 1, max: 2 },
      [time]: { kind: 'clock', label: 'Time', start: 5 },
      [coin]: { kind: 'resource', label: 'Coins', start: 1, max: most },
      [dread]: { kind: 'clock', ...notes('label', 'short'), unit: [gm, gm], start: 2, public: false },
      [key]: { kind: 'knowledge', ...notes('label', 'short') },
      [bell]: { kind: 'flag', label: 'Bell rung', public: true },
    },
    places: {
      [hall]: {
        name: 'Hall',
        ...notes('read', 'gm'),
        choices: {
          [id('search')]: {
            ...choice,
            spend: { [time]: 2 },
            gain: { [coin]: 1 },
            set: { [key]: true },
            reveal: [id('found')],
            discover: [vault],
          },
        },
      },
      [vault]: {
        name: `Vault ${later}`,
        short: later,
        hidden: true,
        ...notes('read', 'gm'),
        choices: { [id('open')]: { ...choice, ending: id('won') } },
      },
      [yard]: { name: 'Yard', ...notes('read', 'gm') },
    },
    anywhere: { [id('wait')]: { ...choice, repeat: 'always', spend: { [time]: 1, [dread]: 1 } } },
    connections: {
      [id('door')]: { between: [hall, yard], label: 'Door', requires: `${dread} > 0`, spend: { [dread]: 1 } },
      [id('tunnel')]: { between: [hall, yard], label: `Tunnel ${later}`, requires: key, spend: { [dread]: 1 } },
      [id('stair')]: { between: [hall, vault], label: `Stair ${later}` },
    },
    people: {
      [id('person')]: {
        name: `Name ${later}`,
        role: `Role ${later}`,
        at: [vault],
        ...notes('goal', 'offers', 'limit', 'voice'),
      },
    },
    cards: Object.fromEntries(
      ['dealt', 'found'].map((name) => [
        id(name),
        { title: `Card ${later}`, lines: [later], task: later, ...notes('answer') },
      ]),
    ),
    events: { [id('toll')]: { ...notes('name', 'short', 'text'), when: `${time} <= ${most}`, set: { [bell]: true } } },
    rounds: {
      counter: round,
      reset: [time, coin, dread, bell],
      retain: [key],
      ...notes('text'),
      exhausted: { ending: id('lost'), ...notes('text') },
    },
    endings: {
      [id('won')]: notes('title', 'short', 'text', 'next'),
      [id('lost')]: { ...notes('title', 'text', 'next'), fallback: true },
    },
    claims: { [id('claim')]: { ...notes('says'), expect: 'possible', ending: id('won') } },
    waive: [{ code: 'dead-end', ...notes('because') }],
  };
}

const [GM, LATER] = ['xqsecret', 'zqlater'];
const seenBy = (audience) => Object.keys(PIECES).filter((piece) => PIECES[piece].audience === audience);
const options = { backs: 'duplex' };
let pdfs = new Map();
const contentOf = async (piece) => everythingIn(await readPdf(pdfs.get(piece))).replace(/\s+/g, '');

beforeAll(async () => {
  pdfs = await pdfsOf(fileOf(gameWith(GM, LATER, 2)), options);
});

describe('who sees what', () => {
  it.each(seenBy('gm').filter((piece) => piece !== 'calibration'))(
    'finds the GM’s marker in %s, so the search works',
    async (piece) => {
      expect(await contentOf(piece)).toContain(GM);
    },
  );

  it.each(seenBy('reveal'))('keeps GM text out of %s', async (piece) => {
    const content = await contentOf(piece);
    expect(content).toContain(LATER);
    expect(content).not.toContain(GM);
  });

  it.each(seenBy('players'))('keeps GM text, and what is handed over later, out of %s', async (piece) => {
    const content = await contentOf(piece);
    expect(content).toContain('Title');
    expect(content).not.toMatch(new RegExp(`${GM}|${LATER}`));
  });

  it('changes no byte that players get when secrets change, a max and a threshold among them', async () => {
    const only = [...seenBy('reveal'), ...seenBy('players')];
    const others = await pdfsOf(fileOf(gameWith('other', LATER, 3)), { ...options, only });
    expect(only.filter((piece) => Buffer.compare(pdfs.get(piece), others.get(piece)) !== 0)).toEqual([]);
  });
});
