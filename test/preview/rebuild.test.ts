import { expect, it } from 'vitest';
import { build } from '../../src/build/build.ts';
import { shippedAssets } from '../../src/files/assets.ts';
import { sha256 } from '../../src/files/manifest.ts';
import { createRebuilder } from '../../src/preview/rebuild.ts';
import { fileOf } from '../support/scenarios.ts';

const game = ({ gm = 'A draught.', line = 'Wet boots.', turns = 3, cellar = 'Cellar', ...top } = {}) =>
  fileOf({
    state: { turns: { kind: 'clock', label: 'Turns', start: turns } },
    places: {
      hall: {
        name: 'Hall',
        gm,
        choices: { look: { label: 'Look', spend: { turns: 2 }, reveal: ['clue'], discover: ['cellar'] } },
      },
      cellar: { name: cellar, hidden: true, choices: { dig: { label: 'Dig', spend: { turns: 1 }, ending: 'gold' } } },
    },
    connections: { stairs: { from: 'hall', to: 'cellar' } },
    cards: { clue: { title: 'A clue', lines: [line] } },
    endings: { gold: { title: 'Gold' }, home: { title: 'Home', fallback: true } },
    ...top,
  });

const assets = shippedAssets();
const only = ['booklet', 'screen', 'cards', 'tracker'];

function withTemplate(name, edit) {
  const template = assets.templates.get(name);
  return { ...assets, templates: new Map(assets.templates).set(name, { ...template, text: edit(template.text) }) };
}

async function expectFresh({ diagnostics, draft }, ...job) {
  const fresh = await build(...job);
  const sums = [];
  for (const [piece, proof] of draft.proofs) sums.push([piece, sha256((await proof()).bytes)]);
  expect(sums).toEqual(fresh.files.map(({ piece, bytes }) => [piece, sha256(bytes)]));
  expect(diagnostics).toEqual(fresh.diagnostics);
}

it.each([
  ['a comment', { file: { name: 'game.yaml', content: `# Draft\n${game().content}` } }, []],
  ['a sentence for the GM', { file: game({ gm: 'A cold draught.' }) }, ['booklet']],
  ['prose that moves a cited page', { file: game({ gm: 'A draught.\n\n'.repeat(50) }) }, ['booklet', 'screen']],
  ['a card', { file: game({ line: 'Dry boots.' }) }, ['booklet', 'cards']],
  ['a name given away on a card', { file: game({ pitch: 'Mind the cellar.' }) }, undefined],
  ['a rule', { file: game({ turns: 2 }), solved: true }, undefined],
  ['the language', { file: game({ language: 'de' }), solved: true }, only],
  ['the paper', { options: { paper: 'letter' } }, only],
  [
    'a template',
    { with: withTemplate('tracker', (text) => text.replace('</pages>', '<p>More</p></pages>')) },
    ['tracker'],
  ],
])('after an edit of %s, redoes what it must and gives the bytes of a fresh build', async (_, edit, redone) => {
  const rebuild = createRebuilder();
  const before = rebuild(game(), assets, { only }).draft;
  const job = [edit.file ?? game(), edit.with ?? assets, { only, ...edit.options }];
  const after = rebuild(...job);
  const { kit, proofs } = after.draft;
  expect(kit.facts !== before.kit.facts).toBe(edit.solved ?? false);
  if (redone) expect(only.filter((piece) => proofs.get(piece) !== before.proofs.get(piece))).toEqual(redone);
  await expectFresh(after, ...job);
});

it.each([{ backs: 'duplex' }, { largePrint: true }])('has the files of a whole build with %o', async (options) => {
  const rebuild = createRebuilder();
  rebuild(
    game({ cards: { clue: { title: 'Old', lines: ['Old.'] } }, people: { ann: { name: 'Ann' } } }),
    assets,
    options,
  );
  await expectFresh(rebuild(game(), assets, options), game(), assets, options);
});

it('keeps its work through a broken revision, and paints a piece once', async () => {
  const rebuild = createRebuilder();
  const booklet = (file) => rebuild(file, assets, { only: ['booklet'] }).draft?.proofs.get('booklet');
  const first = await booklet(game())();
  expect([booklet(game({ start: 'nowhere' })), booklet(game({ gm: 'A 🐉.' }))]).toEqual([undefined, undefined]);
  expect(await booklet(game())()).toBe(first);
});
