// Calibrates from a game in progress, putting the empty board together from what the figures uncover as they move.
import { steps } from '../maths/statistics.ts';
import { Refusal } from '../refusal.ts';
import type { Picture } from '../video/frame.ts';
import { type Calibration, calibrate } from './calibrate.ts';
import { toBoard, toPixel } from './camera.ts';
import type { Measurements } from './measurements.ts';
import { register } from './register.ts';
import { warpPicture } from './registration/warp.ts';
import { cornersOf, type Table } from './table.ts';
import { uncover } from './uncover.ts';
import type { Pixel } from './units.ts';

/** The commonest board. A wrong guess leaves yards right, and scales millimetres and speeds. */
const USUAL_BOARD: Measurements = { lengthMm: 690 };
/** A title card or an arm may hide the field at first, so the search tries this many moments. */
const MOMENTS_TRIED = 4;

/** `pictures` should be spread over the recording. `corners` are in the first of them. */
export function calibrateInPlay(
  pictures: readonly Picture[],
  measured?: Measurements,
  corners?: readonly Pixel[],
): Calibration {
  const given = measured ?? USUAL_BOARD;
  const { table } = corners ? calibrate(pictures[0]!, given, corners) : firstFound(pictures, given);
  const aligned = pictures.flatMap((picture) =>
    picture.y === table.emptyBoard.y ? picture : inViewOf(table, picture),
  );
  const found = cornersOf(table.field).map((corner) => toPixel(table.camera, corner));
  const calibration = calibrate(uncover(table, aligned), given, found);
  const warnings = [
    ...(measured
      ? []
      : [`The field is taken to be ${given.lengthMm} mm long; give its length if the board is not a 36 in one.`]),
    'The empty board was pieced together from play, so a figure that never moved may be missed; a calibration from the empty board is surer.',
    ...calibration.warnings,
  ];
  return { ...calibration, warnings };
}

function firstFound(pictures: readonly Picture[], given: Measurements): Calibration {
  let refusal: unknown;
  for (const index of steps(0, pictures.length - 1, Math.ceil(pictures.length / MOMENTS_TRIED))) {
    try {
      return calibrate(pictures[index]!, given);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal ??= error;
    }
  }
  throw refusal;
}

/** The picture as the table's camera would have taken it, or nothing if it does not show the table. */
function inViewOf(table: Table, picture: Picture): Picture[] {
  try {
    const { camera } = register(table, picture);
    return [
      camera === table.camera
        ? picture
        : warpPicture(picture, (pixel) => toPixel(camera, toBoard(table.camera, pixel))),
    ];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}
