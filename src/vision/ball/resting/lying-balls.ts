import { pixelsPerMm, toBoard, toPixel } from '../../../calibration/camera.ts';
import { equipmentOf } from '../../../calibration/equipment.ts';
import { around } from '../../../calibration/pixels.ts';
import type { Table } from '../../../calibration/table.ts';
import { distance, type Pixel } from '../../../calibration/units.ts';
import { fromOutline } from '../../../flight/base-edge.ts';
import type { Base } from '../../../observations/base.ts';
import { RESTING_MM, type RestingBall } from '../../../observations/sighting.ts';
import type { Picture } from '../../../video/frame.ts';
import { looseBalls } from './loose-ball.ts';
import { restingBall } from './resting-ball.ts';

/** A ball that falls off a figure is shaken no farther than this before the board stops. */
const REACH_MM = 100;
/** A figure's body is within this of the line up from his base's centre, to this height. */
const BODY_MM = { radius: 13, heights: [12, 24, 36] };

/** The balls that lie about the figures, in `still` frames with no hand over them. */
export function ballsAbout(figures: readonly Base[], still: readonly Picture[], table: Table): RestingBall[] {
  const { camera, emptyBoard } = table;
  if (figures.length === 0 || still.length === 0) return [];
  const scale = pixelsPerMm(camera, figures[0]!.centre);
  const taken = (pixel: Pixel): boolean => {
    const low = toBoard(camera, pixel, RESTING_MM);
    const higher = BODY_MM.heights.map((z) => toBoard(camera, pixel, z));
    return figures.some(
      (figure) => fromOutline(figure, low) < 1 || higher.some((at) => distance(at, figure.centre) < BODY_MM.radius),
    );
  };
  const pixels = figures.map(({ centre }) => toPixel(camera, centre));
  const region = around(pixels, REACH_MM * scale);
  return looseBalls({
    still,
    emptyBoard,
    ballPx: equipmentOf(table).ballLength.mm * scale,
    near: pixels[0]!,
    region,
    taken,
  }).map((closeUp) => restingBall(table, emptyBoard, closeUp.centre, closeUp));
}
