// The finder's cost goes with the area it scans, so it is shown only the parts of the board that hold something.
import type { Point } from '../../calibration/units.ts';

export interface BoardRegion {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Starting the finder once more costs as much as scanning this area. */
const START_UP_MM2 = 2500;

export const around = ({ x, y }: Point, mm: number): BoardRegion => ({
  left: x - mm,
  top: y - mm,
  right: x + mm,
  bottom: y + mm,
});

/** How far inside a region a point lies: negative outside it. */
export const depthIn = ({ left, top, right, bottom }: BoardRegion, { x, y }: Point): number =>
  Math.min(x - left, right - x, y - top, bottom - y);

const area = ({ left, top, right, bottom }: BoardRegion): number => (right - left) * (bottom - top);

export const union = (a: BoardRegion, b: BoardRegion): BoardRegion => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/** Joins regions for as long as that saves work, greatest saving first. */
export function merged(separate: readonly BoardRegion[]): BoardRegion[] {
  const regions = [...separate];
  for (;;) {
    let best = { saving: -START_UP_MM2, i: -1, j: -1 };
    for (let i = 0; i < regions.length; i++) {
      for (let j = 0; j < i; j++) {
        const saving = area(regions[i]!) + area(regions[j]!) - area(union(regions[i]!, regions[j]!));
        if (saving > best.saving) best = { saving, i, j };
      }
    }
    if (best.i < 0) return regions;
    regions[best.j] = union(regions[best.j]!, regions.splice(best.i, 1)[0]!);
  }
}
