import { byId, element, fill } from './element.js';
import { endingsPanel, findingsPanel, tally } from './findings.js';
import { resize, show } from './viewer.js';

const GROUPS = [
  ['For the GM', ({ assembled, audience }) => !assembled && audience === 'gm'],
  ['To reveal in play', ({ audience }) => audience === 'reveal'],
  ['For the players', ({ audience }) => audience === 'players'],
  ['Ready to print', ({ assembled }) => assembled],
];

const table = byId('table');
/** The version of each piece when it was last looked at. */
const seen = new Map();
let state;
/** The piece whose pages are on the table. */
let laid;

const events = new EventSource('/events');
events.onmessage = ({ data }) => {
  state = JSON.parse(data);
  update();
};
events.onerror = () => setStatus('stopped', 'The preview has stopped');
addEventListener('hashchange', () => state && update());
byId('size').oninput = ({ target }) => resize(target.value);
table.onscroll = () => laid && sessionStorage.setItem(laid, table.scrollTop);

function update() {
  const { file, status, trouble, findings, kit } = state;
  const title = kit?.title ?? 'Kitwright';
  byId('title').textContent = title;
  byId('file').textContent = file;
  byId('empty').hidden = Boolean(kit) || status !== 'broken';
  if (status === 'working') setStatus(status, 'Building…');
  else {
    const summary = tally(findings) || (trouble ? 'Cannot build' : 'Up to date');
    setStatus(status, status === 'broken' && kit ? `${summary} · showing the last good pages` : summary);
    document.title = status === 'broken' ? `(!) ${title}` : title;
    fill(byId('findings'), { trouble, findings }, findingsPanel);
  }
  fill(byId('endings'), kit?.endings ?? [], endingsPanel);
  if (kit?.pieces.length > 0) updatePieces(kit.pieces);
}

function setStatus(status, text) {
  document.body.dataset.status = status;
  byId('status').textContent = text;
}

function updatePieces(pieces) {
  const named = (name) => pieces.find((piece) => piece.name === name);
  const current = named(location.hash.slice(1)) ?? named('booklet') ?? pieces[0];
  for (const { name, version } of pieces) if (!seen.has(name) || name === current.name) seen.set(name, version);
  const entries = pieces.map(({ version, ...piece }) => ({
    ...piece,
    changed: !piece.assembled && seen.get(piece.name) !== version,
  }));
  fill(byId('pieces'), entries, menu);
  for (const link of byId('pieces').querySelectorAll('a'))
    link.ariaCurrent = link.hash === `#${current.name}` ? 'page' : null;
  Object.assign(byId('open'), { href: `/pieces/${current.name}.pdf`, hidden: false });
  show(current, () => {
    laid = current.name;
    table.scrollTop = Number(sessionStorage.getItem(laid));
  });
}

function menu(entries) {
  const link = ({ name, title, changed }) =>
    element('a', { href: `#${name}` }, title, changed && element('small', {}, 'changed'));
  return GROUPS.filter(([, holds]) => entries.some(holds)).map(([heading, holds]) => [
    element('h2', {}, heading),
    ...entries.filter(holds).map(link),
  ]);
}
