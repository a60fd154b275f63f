import { toPixel } from '../../../calibration/camera.ts';
import type { Rig } from '../../../calibration/table.ts';
import type { Point } from '../../../calibration/units.ts';
import { mean, median, peakOffset, steps } from '../../../maths/statistics.ts';
import type { Picture } from '../../../video/frame.ts';

/** How far a calibration may put a painted edge from where it is, on a board that sags or was painted by hand. */
const SEARCH_MM = 1.2;
const STEP_MM = 0.2;
/** The edge is looked at over this far each way along it. */
const LENGTH_MM = 12;
/** Half the distance over which an edge's step is taken. */
const SPAN_MM = 0.6;
/** An edge with a smaller step, in levels, is not measured. */
const FAINTEST = 12;
/** One standard deviation of an edge as measured here, and as the calibration has it. */
const ERROR_MM = { measured: 0.12, calibrated: 0.5 };

function lumaAt({ width, height, y }: Picture, u: number, v: number): number {
  const [left, top] = [Math.floor(u), Math.floor(v)];
  if (left < 0 || top < 0 || left > width - 2 || top > height - 2) return Number.NaN;
  const row = (at: number): number => y[at]! + (y[at + 1]! - y[at]!) * (u - left);
  const above = row(top * width + left);
  return above + (row((top + 1) * width + left) - above) * (v - top);
}

/**
 * Finds the edge of a line's paint that the calibration puts at `edge`, in a picture with no ball on it. `inward` is
 * the unit step from that edge into the paint, and `shiftMm` is along it.
 */
export function paintedEdge(
  { camera }: Rig,
  bare: Picture,
  edge: Point,
  inward: Point,
): { shiftMm: number; errorMm: number } {
  const level = (across: number, along: number): number => {
    const point = {
      x: edge.x + inward.x * across + inward.y * along,
      y: edge.y + inward.y * across + inward.x * along,
    };
    const { u, v } = toPixel(camera, point);
    return lumaAt(bare, u, v);
  };
  const shifts = steps(-SEARCH_MM, SEARCH_MM, STEP_MM);
  const rises = shifts.map((shift) => {
    const each = steps(-LENGTH_MM, LENGTH_MM).map(
      (along) => level(shift + SPAN_MM, along) - level(shift - SPAN_MM, along),
    );
    return (median(each) + mean(each)) / 2;
  });
  const best = rises.indexOf(Math.max(...rises));
  if (best <= 0 || best === rises.length - 1 || rises[best]! < FAINTEST)
    return { shiftMm: 0, errorMm: ERROR_MM.calibrated };
  const shiftMm = shifts[best]! + STEP_MM * peakOffset(rises[best - 1]!, rises[best]!, rises[best + 1]!);
  return { shiftMm, errorMm: ERROR_MM.measured };
}
