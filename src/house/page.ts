import { parseCardSize } from '../theme/card-size.ts';
import { MM } from '../theme/paper.ts';
import type { Look } from './house.ts';

/** In millimetres. A narrower page has no room for the booklet's tables, and a larger one fits no home paper. */
const [WIDTH, HEIGHT] = [
  { least: 125, most: 216 },
  { least: 175, most: 297 },
];

export const PAGE_ADVICE = `give \`half\`, \`full\`, or an upright size such as 6x9in or 148x210mm, from ${WIDTH.least}x${HEIGHT.least}mm to ${WIDTH.most}x${HEIGHT.most}mm`;

/** The booklet page that a text names, if a booklet can be set on it. */
export function parsePage(text: string): Look['page'] | undefined {
  const name = text.toLowerCase();
  if (name === 'half' || name === 'full') return name;
  const size = parseCardSize(name);
  if (typeof size !== 'object') return undefined;
  const within = (points: number, { least, most }: typeof WIDTH): boolean =>
    points >= least * MM && points <= most * MM;
  return within(size.width, WIDTH) && within(size.height, HEIGHT) && size.width <= size.height ? size : undefined;
}
