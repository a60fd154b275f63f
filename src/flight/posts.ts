import type { Field } from '../calibration/table.ts';
import type { Point3 } from '../calibration/units.ts';

/** The support runs down from the middle of the bar, and on some posts curves back this far. */
const SUPPORT_DEPTH_MM = 30;

/** How far a point is from the nearer goal's U, and from the support under it. */
export function fromPosts({ lengthMm, goal }: Field, at: Point3): { frame: number; support: number } {
  const behind = Math.abs(at.x - lengthMm / 2) - lengthMm / 2 - goal.behindGoalLineMm;
  const [outside, below] = [Math.abs(at.y) - goal.widthMm / 2, goal.crossbarMm - at.z];
  const bar = Math.hypot(behind, Math.max(outside, 0), below);
  return {
    frame: Math.min(bar, Math.hypot(behind, outside, Math.max(below, 0))),
    support: Math.hypot(Math.max(-behind, behind - SUPPORT_DEPTH_MM, 0), at.y, Math.max(-below, 0)),
  };
}
