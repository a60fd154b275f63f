import { pixelsPerMm, toBoard, toPixel } from '../../../calibration/camera.ts';
import { sizeOf, stepBetween } from '../../../calibration/pixels.ts';
import type { Field, Rig } from '../../../calibration/table.ts';
import type { Pixel } from '../../../calibration/units.ts';
import { type BallAtLine, type Measure, RESTING_MM, type RestingBall } from '../../../observations/sighting.ts';
import type { Picture } from '../../../video/frame.ts';
import { type CloseUp, outlineOf } from './outline.ts';
import { paintedEdge } from './paint.ts';

/** A ball whose centre is farther than this from a line needs no closer look. */
const NEAR_MM = 8;
/** An outline that accounts for less of its close-up than this is something else, or a ball half hidden. */
const LEAST_EXPLAINED = 0.6;

/** The edges of the paint that bound the field and its end zones. `paint` is the side on which the paint lies. */
const edgesOf = ({ lengthMm, widthMm, stripeMm, endZoneMm }: Field) =>
  [-1, 1].flatMap((side) => [
    { axis: 'y' as const, edgeMm: (side * widthMm) / 2, paint: side },
    { axis: 'x' as const, edgeMm: lengthMm / 2 + side * (lengthMm / 2 + endZoneMm), paint: side },
    ...[0, lengthMm].map((x) => ({ axis: 'x' as const, edgeMm: x + (side * stripeMm) / 2, paint: -side })),
  ]);

/** Measures a ball that lies at `pixel` against any line beside it. `bare` shows the place without the ball. */
export function restingBall(rig: Rig, bare: Picture, pixel: Pixel, closeUp: CloseUp | undefined): RestingBall {
  const { camera } = rig;
  const at = toBoard(camera, pixel, RESTING_MM);
  const edges = edgesOf(rig.field).filter(({ axis, edgeMm }) => Math.abs(at[axis] - edgeMm) <= NEAR_MM);
  const outline = closeUp && edges.length > 0 ? outlineOf(closeUp) : undefined;
  if (!outline || !(outline.explained > LEAST_EXPLAINED)) return { pixel };

  const lines = edges.map(({ axis, edgeMm, paint }): BallAtLine => {
    const step = stepBetween(toPixel(camera, at), toPixel(camera, { ...at, [axis]: at[axis] + 1 }));
    const extent = (way: 1 | -1): Measure => {
      const tip = outline.tip(stepBetween({ u: 0, v: 0 }, step, way * sizeOf(step)));
      return { mm: toBoard(camera, tip.pixel, RESTING_MM)[axis], errorMm: tip.errorPx / pixelsPerMm(camera, at) };
    };
    const { shiftMm, errorMm } = paintedEdge(rig, bare, { ...at, [axis]: edgeMm }, { x: 0, y: 0, [axis]: paint });
    return { axis, edgeMm, paint: { mm: edgeMm + paint * shiftMm, errorMm }, least: extent(-1), most: extent(1) };
  });
  return { pixel, lines };
}
