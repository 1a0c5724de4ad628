import type { MapWay } from '../../../kit/maps/drawing.ts';
import type { Point, Rect } from '../../frame.ts';
import { gapBetween, grown, holds } from './geometry.ts';
import type { Spot } from './spots.ts';

import { type Traffic, trafficIn } from './traffic.ts';

export interface Road {
  readonly way: MapWay;
  /** From the edge of one spot to the edge of the other, at most about `STEP` apart. */
  readonly points: readonly Point[];
  readonly bounds: Rect;
}

/** One page of a map, as it fills up. Nothing on it ever moves, so what is added cannot change what was there. */
export interface Sheet {
  /** All that is drawn stays inside. */
  readonly field: Rect;
  /** The theme's scale. */
  readonly scale: number;
  readonly spots: Spot[];
  readonly roads: Road[];
  readonly traffic: Traffic;
  /** The ways of this sheet's places for which there was no room. */
  readonly undrawn: MapWay[];
}

/** Between the points of a road. Clearances are measured to those points, so none is much smaller than this. */
export const STEP = 4;

export function emptySheet(field: Rect, scale: number): Sheet {
  return { field, scale, spots: [], roads: [], traffic: trafficIn(field, scale), undrawn: [] };
}

export function spotOf({ spots }: Sheet, place: number): Spot | undefined {
  return spots.find((spot) => spot.place === place && !spot.signpost);
}

export function touches({ points, bounds }: Road, box: Rect, clearance: number): boolean {
  if (gapBetween(bounds, box) > clearance) return false;
  const zone = grown(box, clearance);
  return points.some((point) => holds(zone, point));
}
