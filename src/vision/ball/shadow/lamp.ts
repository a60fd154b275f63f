// The figures' own shadows give the scale of the ball's: a figure is about as tall as every other, so the tip of his
// shadow says how far this lamp throws a shadow for each millimetre of height.

import { toPixel } from '../../../calibration/camera.ts';
import type { Table } from '../../../calibration/table.ts';
import { distance, type Point } from '../../../calibration/units.ts';
import { fromOutline } from '../../../flight/base-edge.ts';
import type { Obstacle } from '../../../flight/measurements.ts';
import { seenAt } from '../../../flight/measurements.ts';
import { maxBy, mean, median, steps } from '../../../maths/statistics.ts';
import type { Lamp } from '../../../observations/sighting.ts';
import type { Picture } from '../../../video/frame.ts';

/** Heights on a figure of 32 to 38 mm that surely cast a shadow, and heights over him that surely cast none. */
const SOLID_MM = [24, 28, 32];
const CLEAR_MM = [44, 48, 52];
/** A figure hides this much of the board either side of his axis. */
const HALF_WIDTH_MM = 8;
const IN_THE_WAY_MM = 50;
const THROWS = steps(Math.log(0.25), Math.log(2.2), 0.08).map(Math.exp);
const LEAST_FIGURES = 3;
/** As a share of the light. */
const LEAST_CONTRAST = 0.04;
const BLACK = 16;

/** Measures the lamp whose shadows fall toward `bearing`, if the figures in `scene` show it. */
export function lampToward(
  bearing: number,
  scene: Picture,
  table: Table,
  figures: readonly Obstacle[],
): Lamp | undefined {
  const { camera, emptyBoard } = table;
  const axes = figures.map((figure) => [12, 22, 32].map((z) => seenAt(camera.position, { ...figure.centre, z })));
  const inView = (point: Point): boolean =>
    figures.every(
      (figure, i) =>
        Math.abs(figure.centre.x - point.x) + Math.abs(figure.centre.y - point.y) > IN_THE_WAY_MM ||
        (fromOutline(figure, point) > 2 && axes[i]!.every((part) => distance(part, point) > HALF_WIDTH_MM)),
    );
  const light = (point: Point): number[] => {
    const { u, v } = toPixel(camera, point);
    if (!(u >= 0 && v >= 0 && u < scene.width - 1 && v < scene.height - 1) || !inView(point)) return [];
    const at = Math.floor(v) * scene.width + Math.floor(u);
    const sum = ({ y, width }: Picture): number =>
      y[at]! + y[at + 1]! + y[at + width]! + y[at + width + 1]! - 4 * BLACK;
    return [sum(scene) / Math.max(1, sum(emptyBoard))];
  };

  const tried = THROWS.map((perMm) => {
    const shadowOf = ({ centre }: Obstacle, z: number): Point => {
      const { x, y } = seenAt(camera.position, { ...centre, z });
      return { x: x + z * perMm * Math.cos(bearing), y: y + z * perMm * Math.sin(bearing) };
    };
    const tips = figures.flatMap((figure) => {
      const [solid, clear] = [SOLID_MM, CLEAR_MM].map((heights) => heights.flatMap((z) => light(shadowOf(figure, z))));
      return solid!.length > 0 && clear!.length > 0 ? [{ figure, contrast: 1 - mean(solid!) / mean(clear!) }] : [];
    });
    return { perMm, tips, contrast: tips.length < LEAST_FIGURES ? 0 : median(tips.map(({ contrast }) => contrast)) };
  });
  const best = maxBy(tried, ({ contrast }) => contrast)!;
  if (best.contrast < LEAST_CONTRAST) return undefined;
  const near = tried.filter(({ contrast }) => contrast > 0.8 * best.contrast);
  const centres = best.tips.map(({ figure }) => figure.centre);
  return {
    throw: Math.exp(mean(near.map(({ perMm }) => Math.log(perMm)))),
    at: { x: mean(centres.map(({ x }) => x)), y: mean(centres.map(({ y }) => y)) },
  };
}
