import type { Point } from '../calibration/units.ts';
import type { Base } from '../observations/base.ts';

/** Further than this from the ball's line of sight, a figure is in no path's way. */
const NEAR_MM = 40;

/** How far along from `a` to `b` the point nearest `c` is, from 0 to 1. */
export function nearestShare(a: Point, b: Point, c: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return Math.max(0, Math.min(1, ((c.x - a.x) * dx + (c.y - a.y) * dy) / (dx * dx + dy * dy + 1e-9)));
}

/** How far `c` is from the segment from `a` to `b`. */
export function fromSegment(a: Point, b: Point, c: Point): number {
  const share = nearestShare(a, b, c);
  return Math.hypot(a.x + share * (b.x - a.x) - c.x, a.y + share * (b.y - a.y) - c.y);
}

export function figuresNearTrack<Figure extends Base & { readonly hidden?: boolean }>(
  track: readonly Point[],
  figures: readonly Figure[],
): Figure[] {
  return figures.filter(
    ({ centre, hidden }) => !hidden && track.slice(1).some((b, i) => fromSegment(track[i]!, b, centre) < NEAR_MM),
  );
}
