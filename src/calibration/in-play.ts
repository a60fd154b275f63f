// Calibrates from a game in progress, putting the empty board together from what the figures uncover as they move.
import { median, steps } from '../maths/statistics.ts';
import { Refusal } from '../refusal.ts';
import type { Picture } from '../video/frame.ts';
import { type Calibration, calibrate } from './calibrate.ts';
import { toBoard, toPixel } from './camera.ts';
import type { Measurements } from './measurements.ts';
import { chromaOf, scalePixel } from './plane.ts';
import { register } from './register.ts';
import { warpPicture } from './registration/warp.ts';
import { stillOf } from './still.ts';
import { cornersOf, type Table } from './table.ts';
import { mmPerYard, type Pixel } from './units.ts';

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

/** In levels of Y, U and V together: what noise and uneven light can account for. */
const ALIKE = 12;
/** One glimpse of the right colour may be a green base going by. */
const LEAST_GLIMPSES = 2;

type Colour = readonly [number, number, number];

/**
 * What most pictures show, except where figures stood for most of the time. A field looks the same ten yards on, so
 * where the majority breaks that pattern and a few pictures keep it, the few are believed.
 */
function uncover({ field, camera }: Table, pictures: readonly Picture[]): Picture {
  const still = stillOf(pictures);
  const board = { ...still, y: still.y.slice(), u: still.u.slice(), v: still.v.slice() };
  const chromaWidth = chromaOf(still, 'u').width;
  const lumaCells = (u: number, v: number): number[] =>
    [0, 1, still.width, still.width + 1].map((step) => 2 * (v * still.width + u) + step);
  const colour = ({ y, u: blue, v: red, width }: Picture, u: number, v: number): Colour => {
    const [at, cell] = [2 * (v * width + u), v * chromaWidth + u];
    return [(y[at]! + y[at + 1]! + y[at + width]! + y[at + width + 1]!) / 4, blue[cell]!, red[cell]!];
  };
  const alike = (a: Colour, b: Colour): boolean =>
    (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 < ALIKE ** 2;
  const pattern = (u: number, v: number): Colour => {
    const { x, y } = toBoard(camera, scalePixel({ u, v }, 2));
    const repeats = steps(-30, 30, 10)
      .map((yards) => x + yards * mmPerYard(field))
      .filter((at) => at > 0 && at < field.lengthMm);
    const places =
      x > 0 && x < field.lengthMm
        ? repeats.map((at) => ({ x: at, y }))
        : steps(-0.4, 0.4, 0.1).map((share) => ({ x, y: share * field.widthMm }));
    const seen = places
      .map((place) => scalePixel(toPixel(camera, place), 0.5))
      .map((at) => colour(still, Math.round(at.u), Math.round(at.v)));
    return [
      median(seen.map((each) => each[0])),
      median(seen.map((each) => each[1])),
      median(seen.map((each) => each[2])),
    ];
  };
  for (let v = 0; v < still.height >> 1; v++) {
    for (let u = 0; u < still.width >> 1; u++) {
      const usual = colour(still, u, v);
      if (pictures.filter((picture) => !alike(colour(picture, u, v), usual)).length < LEAST_GLIMPSES) continue;
      const expected = pattern(u, v);
      const glimpses = pictures.filter((picture) => alike(colour(picture, u, v), expected));
      if (glimpses.length < LEAST_GLIMPSES) continue;
      for (const at of lumaCells(u, v)) board.y[at] = median(glimpses.map((picture) => picture.y[at]!));
      for (const name of ['u', 'v'] as const)
        board[name][v * chromaWidth + u] = median(glimpses.map((picture) => picture[name][v * chromaWidth + u]!));
    }
  }
  return board;
}
