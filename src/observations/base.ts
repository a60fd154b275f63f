// A base seen from above is a rounded rectangle: an inner rectangle grown all round by the corner radius.
import { USUAL_EQUIPMENT } from '../calibration/equipment.ts';
import type { Point } from '../calibration/units.ts';

export interface Outline {
  readonly centre: Point;
  /** The way its front faces, in radians from +x toward +y. */
  readonly heading: number;
  readonly lengthMm: number;
  readonly widthMm: number;
  /** The radius of its corners, where that was measured. */
  readonly cornerMm?: number;
}

/** A base as it was measured. */
export interface Base extends Outline {
  /** One standard deviation of `centre`. */
  readonly errorMm: number;
}

/** Between the nearly square corners of clip-on bases and the round ones of moulded bases. */
const USUAL_CORNER_MM = 3.5;

/** The height at which a base's outline is drawn and marked. */
export const DRAWN_BASE_MM = USUAL_EQUIPMENT.baseHeight.mm;

/** The size to assume of a base that has not been measured. */
export const USUAL_BASE = { lengthMm: 28, widthMm: 19 } as const;

export const cornerOf = (outline: Pick<Outline, 'cornerMm'>): number => outline.cornerMm ?? USUAL_CORNER_MM;

/** Signed distance from a rounded rectangle about the origin, negative inside. */
export function beyondRectangle(x: number, y: number, halfLength: number, halfWidth: number, corner: number): number {
  const a = Math.abs(x) - halfLength + corner;
  const b = Math.abs(y) - halfWidth + corner;
  return (a > 0 && b > 0 ? Math.sqrt(a * a + b * b) : Math.max(a, b)) - corner;
}

/** The place `ahead` mm in front of the centre and `aside` mm toward +y when heading along +x. */
export function offsetFrom(pose: Pick<Outline, 'centre' | 'heading'>, ahead: number, aside: number): Point {
  const cos = Math.cos(pose.heading);
  const sin = Math.sin(pose.heading);
  return { x: pose.centre.x + ahead * cos - aside * sin, y: pose.centre.y + ahead * sin + aside * cos };
}

/** The inverse of `offsetFrom`. */
export function relativeTo(pose: Pick<Outline, 'centre' | 'heading'>, point: Point): { ahead: number; aside: number } {
  const cos = Math.cos(pose.heading);
  const sin = Math.sin(pose.heading);
  const dx = point.x - pose.centre.x;
  const dy = point.y - pose.centre.y;
  return { ahead: dx * cos + dy * sin, aside: dy * cos - dx * sin };
}

/** The point of the outline that lies farthest in the direction `bearing`. */
export function farthestPoint(outline: Outline, bearing: number): Point {
  const corner = cornerOf(outline);
  const cos = Math.cos(bearing - outline.heading);
  const sin = Math.sin(bearing - outline.heading);
  return offsetFrom(
    outline,
    Math.sign(cos) * (outline.lengthMm / 2 - corner) + corner * cos,
    Math.sign(sin) * (outline.widthMm / 2 - corner) + corner * sin,
  );
}

export interface Gap {
  /** Negative when the outlines overlap. */
  readonly mm: number;
  /** Midway across the gap. */
  readonly at: Point;
  /** The direction across it, from the first outline to the second. */
  readonly bearing: number;
}

/** The narrowest gap between two outlines. It always runs from a corner of one of them. */
export function gapBetween(first: Outline, second: Outline): Gap {
  const forth = nearestCorner(second, first);
  const back = nearestCorner(first, second);
  return forth.mm <= back.mm ? forth : { ...back, bearing: back.bearing + Math.PI };
}

function nearestCorner(from: Outline, to: Outline): Gap {
  const [radius, corner] = [cornerOf(from), cornerOf(to)];
  let nearest: Gap = { mm: Infinity, at: from.centre, bearing: 0 };
  for (const end of [-1, 1]) {
    for (const side of [-1, 1]) {
      const pivot = offsetFrom(from, end * (from.lengthMm / 2 - radius), side * (from.widthMm / 2 - radius));
      const { ahead, aside } = relativeTo(to, pivot);
      const mm = beyondRectangle(ahead, aside, to.lengthMm / 2, to.widthMm / 2, corner) - radius;
      if (mm >= nearest.mm) continue;
      const a = Math.abs(ahead) - to.lengthMm / 2 + corner;
      const b = Math.abs(aside) - to.widthMm / 2 + corner;
      const [outA, outB] = a > 0 && b > 0 ? [a, b] : a > b ? [1, 0] : [0, 1];
      const bearing = to.heading + Math.atan2(Math.sign(aside) * outB, Math.sign(ahead) * outA);
      nearest = { mm, at: offsetFrom({ centre: pivot, heading: bearing }, -radius - mm / 2, 0), bearing };
    }
  }
  return nearest;
}

/** The turn from one heading to another, between -π and π. */
export const turnBetween = (from: number, to: number): number => Math.atan2(Math.sin(to - from), Math.cos(to - from));
