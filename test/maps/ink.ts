import { enclosing, flatten, transform } from '../../src/layout/walk.ts';
import { collisions, inkOf } from '../support/pages.ts';

/** The line of each road and the outline of each place, on the page's first figure, which is the map. */
export function drawnOn(page) {
  const figure = flatten(page.items).find(({ tag }) => tag?.role === 'Figure')?.tag;
  const lines = flatten(page.items)
    .filter(({ item, tag }) => figure && tag === figure && item.kind === 'line')
    .map(({ item, matrix }) => ({ ...item, points: item.points.map((point) => transform(matrix, point)) }));
  return {
    lines,
    // Each road is laid on a strip of bare paper, wider than its other strokes.
    roads: lines.filter(({ stroke }) => stroke?.colour === '#ffffff' && stroke.width >= 4),
    shores: lines
      .filter(({ closed, fill, stroke }) => closed && fill && stroke)
      .map((shore) => ({ ...shore, bounds: enclosing(shore.points) })),
    arrows: lines.filter(({ closed, stroke }) => closed && !stroke),
  };
}

const within = (box, { x, y }) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;

function inside({ points: outline, bounds }, { x, y }) {
  if (!within(bounds, { x, y })) return false;
  const crossed = outline.filter((a, at) => {
    const b = outline.at(at - 1);
    return a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
  });
  return crossed.length % 2 === 1;
}

/** Everything on a page that touches what it should not, leaves the page or is too small to read. */
export function faultsOn(page, leastSize) {
  const { lines, roads, shores } = drawnOn(page);
  const ink = inkOf(page);
  const texts = ink.filter(({ item }) => item.kind === 'text' && item.text.trim());
  const discs = ink.filter(({ item }) => item.kind === 'rect' && item.fill && item.radius === item.width / 2);
  const dots = lines.flatMap(({ points }) => points);
  const faults = collisions(page).map((pair) => `text on text: ${pair}`);
  for (const { item, box } of texts) {
    if (item.size < leastSize) faults.push(`too small: ${item.text}`);
    const isMarker = discs.some((disc) => within(disc.box, { x: box.x + box.width / 2, y: box.y + box.height / 2 }));
    if (!isMarker && dots.some((dot) => within(box, dot))) faults.push(`line on text: ${item.text}`);
  }
  for (const shore of shores) {
    const enters = (points) => points.some((dot) => inside(shore, dot));
    if (roads.some(({ points }) => enters(points.slice(2, -2)))) faults.push('road through place');
    if (shores.some((other) => other !== shore && enters(other.points))) faults.push('place on place');
  }
  const printable = { x: 17, y: 17, width: page.width - 34, height: page.height - 34 };
  for (const { item, box } of ink) {
    if (!within(printable, box) || !within(printable, { x: box.x + box.width, y: box.y + box.height }))
      faults.push(`off the page: ${item.kind}`);
  }
  return faults;
}

export const altsOf = (pages) => [
  ...new Set(pages.flatMap((page) => flatten(page.items).flatMap(({ tag }) => tag?.alt ?? []))),
];
