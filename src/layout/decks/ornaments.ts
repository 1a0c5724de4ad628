import type { Theme } from '../../theme/theme.ts';
import type { Item, Point, Rect } from '../frame.ts';

/** A double rule with hollowed corners, like a bookplate's. */
export function border({ colours, lowInk }: Theme, outer: Rect): Item[] {
  if (lowInk) return [];
  const rule = (inset: number, width: number): Item => {
    const [left, top] = [outer.x + inset, outer.y + inset];
    const [right, bottom] = [outer.x + outer.width - inset, outer.y + outer.height - inset];
    // Both rules curve about the outer corners, so that they stay parallel.
    const radius = 6 + inset;
    const cut = Math.sqrt(radius ** 2 - inset ** 2) - inset;
    const arc = (x: number, y: number): string => `A${radius} ${radius} 0 0 0 ${x} ${y}`;
    const data = [
      `M${left + cut} ${top}H${right - cut}${arc(right, top + cut)}`,
      `V${bottom - cut}${arc(right - cut, bottom)}`,
      `H${left + cut}${arc(left, bottom - cut)}`,
      `V${top + cut}${arc(left + cut, top)}z`,
    ].join('');
    return { kind: 'path', data, bounds: outer, stroke: { colour: colours.accent, width } };
  };
  return [rule(0, 0.9), rule(2.4, 0.3)];
}

const RAYS = 32;

/** How far a rosette's rays reach, as a multiple of its radius. */
export const ROSETTE_REACH = 1.4;

/** A compass rose around a disc. A back has nothing near its edges, where a printer's drift would show. */
export function rosette({ colours, lowInk }: Theme, centre: Point, radius: number): Item[] {
  if (lowInk) return [];
  const at = (ray: number, reach: number): Point => ({
    x: centre.x + Math.sin((2 * Math.PI * ray) / RAYS) * reach * radius,
    y: centre.y - Math.cos((2 * Math.PI * ray) / RAYS) * reach * radius,
  });
  const hairline = { colour: colours.accent, width: 0.4 };
  const rays = Array.from({ length: RAYS }, (_, ray): Item => {
    if (ray % 4 > 0) return { kind: 'line', points: [at(ray, 1.07), at(ray, 1.15)], stroke: hairline };
    const points = [at(ray - 0.28, 1.07), at(ray, ray % 8 ? 1.27 : ROSETTE_REACH), at(ray + 0.28, 1.07)];
    return { kind: 'line', points, closed: true, fill: colours.accent };
  });
  const disc = (r: number) =>
    ({ kind: 'rect', x: centre.x - r, y: centre.y - r, width: 2 * r, height: 2 * r, radius: r }) as const;
  return [
    { ...disc(radius), fill: colours.tint, stroke: { ...hairline, width: 0.9 } },
    { ...disc(radius - 2.4), stroke: hairline },
    ...rays,
  ];
}
