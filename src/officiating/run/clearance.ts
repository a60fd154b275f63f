// How far the carrier's base is from each thing that would end his run, with the error band of that distance.

import { type Field, wallErrorMm } from '../../calibration/table.ts';
import { distance } from '../../calibration/units.ts';
import { maxBy } from '../../maths/statistics.ts';
import type { Base } from '../../observations/base.ts';
import { farthestPoint, type Gap, gapBetween, offsetFrom, relativeTo } from '../../observations/base.ts';
import type { Settings } from '../../rules/index.ts';
import type { Figure } from '../figure.ts';

export interface Clearance extends Gap {
  /** The truth lies within this of `mm` about 19 times in 20. */
  readonly bandMm: number;
}

/** A base's size and the roundness of its corners put its edge this far out, however well its centre is known. */
const EDGE_ERROR_MM = 0.3;

/** The error band of one base's edge against something whose own deviation is `otherMm`. */
export const bandOf = (base: Base, otherMm = 0): number => 2 * Math.hypot(base.errorMm, EDGE_ERROR_MM, otherMm);

/** BND-1: the wall that may be nearest. */
export function fromWall({ walls }: Field, base: Base): Clearance {
  const clearances = [walls.right, walls.bottom, walls.left, walls.top].map((wall, quarter) => {
    const bearing = (quarter * Math.PI) / 2;
    const at = farthestPoint(base, bearing);
    const mm = (quarter < 2 ? 1 : -1) * (wall - (quarter % 2 === 0 ? at.x : at.y));
    return { mm, at, bearing, bandMm: bandOf(base, wallErrorMm(walls, quarter % 2 === 0 ? 'x' : 'y')) };
  });
  return maxBy(clearances, ({ mm, bandMm }) => bandMm - mm)!;
}

/** The front of a base takes in its front corners, which begin this far from its end. */
const FRONT_MM = 2;

/** BASE-24: the part of an opponent's base that can tackle. */
export function fromOpponent(tackle: Settings['tackle'], carrier: Base, opponent: Base): Clearance {
  const bandMm = bandOf(carrier, Math.hypot(opponent.errorMm, EDGE_ERROR_MM));
  const gap = gapBetween(carrier, opponent);
  if (tackle === 'any-contact') return { ...gap, bandMm };
  const front = { ...opponent, centre: offsetFrom(opponent, opponent.lengthMm / 2 - FRONT_MM, 0), lengthMm: 0 };
  const behind = -relativeTo(front, gap.at).ahead;
  if (behind <= 0) return { ...gap, bandMm };
  // Side by side, the nearest point may be at the back while the front corner is all but as near.
  const corners = [-1, 1].map((side) => offsetFrom(front, 0, (side * opponent.widthMm) / 2));
  const corner = maxBy(corners, (point) => -distance(point, gap.at))!;
  const dot = { centre: corner, heading: 0, lengthMm: 0, widthMm: 0, cornerMm: 0 };
  return { ...gap, mm: Math.max(gap.mm, gapBetween(carrier, dot).mm), bandMm };
}

/** Whether a figure is, or might be, on the other team from the carrier. */
export const mayOppose = (carrier: Figure, other: Figure): boolean =>
  other.id !== carrier.id && !other.toppled && (other.side !== carrier.side || !isSureOfSide(other));

export const isSureOfSide = ({ sure, sureOfSide }: Figure): boolean => sure || sureOfSide === true;
