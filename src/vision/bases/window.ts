import { type Camera, toPixel } from '../../calibration/camera.ts';
import type { Point } from '../../calibration/units.ts';
import { sum } from '../../maths/statistics.ts';
import { offsetFrom } from '../../observations/base.ts';
import type { Picture } from '../../video/frame.ts';
import { addressOf, kernels, Slot } from '../simd/simd.ts';

/** A picture with what is needed to read it: its camera, and the empty board from the same point of view. */
export interface View {
  readonly camera: Camera;
  readonly picture: Picture;
  readonly emptyBoard: Picture;
  /** How much brighter the picture is than the empty board. */
  readonly gain: number;
}

/** A rectangle of the board, cut into square samples. Its rows run along `heading`. */
export interface Window {
  readonly centre: Point;
  readonly heading: number;
  readonly columns: number;
  readonly rows: number;
  readonly stepMm: number;
  /** Lists the rows in reverse. */
  readonly mirrored?: boolean;
}

/** Colour (3), its change from the empty board (3), and how far a tall thing leans for each mm of its height (2). */
export const CHANNELS = 8;

/** Windows are flat at about the height of a base's top, so that a base keeps its place and shape in them. */
export const BASE_TOP_MM = 5;

/** The lens is as good as linear over this many samples, which saves projecting each of them. */
const STRAIGHT_RUN = 8;

/** Where on the board a sample lies. Column and row may be fractions. */
export function placeIn(window: Window, column: number, row: number): Point {
  const aside = (row - (window.rows - 1) / 2) * window.stepMm;
  return offsetFrom(window, (column - (window.columns - 1) / 2) * window.stepMm, window.mirrored ? -aside : aside);
}

const [board, runs, samples] = [new Slot(), new Slot(), new Slot()];

/** Rectifies windows into `out`, one after another, row by row with `CHANNELS` numbers a sample, as the networks take them. */
export function rectify(view: View, windows: readonly Window[], out: Float32Array): void {
  const size = sum(windows.map(({ rows, columns }) => rows * columns * CHANNELS));
  sample(kernels.rectifyRuns, view, windows, BASE_TOP_MM, samples.reserve(4 * size));
  samples.get(out.subarray(0, size));
}

/** About the height of a figure's chest. */
const BODY_MM = 24;

/**
 * Rectifies a window for the finder. In place of the lean come the brightness and the amount of change in a second
 * plane, at the height of the bodies: there each figure stands right over his base, wherever the camera is.
 */
export function rectifyWithBodies(view: View, window: Window, out: Float32Array): void {
  const size = window.rows * window.columns * CHANNELS;
  sample(kernels.rectifyRuns, view, [window], BASE_TOP_MM, samples.reserve(4 * size));
  sample(kernels.addBodies, view, [window], BODY_MM, samples.address);
  samples.get(out.subarray(0, size));
}

/** The floats of one run: see `simd/kernels/rectify.ts`. */
const RUN_SIZE = 7;

function sample(
  kernel: typeof kernels.addBodies,
  view: View,
  windows: readonly Window[],
  z: number,
  out: number,
): void {
  const { camera, picture, emptyBoard, gain } = view;
  const count = sum(windows.map(({ rows, columns }) => rows * Math.ceil(columns / STRAIGHT_RUN)));
  const list = new Float32Array(count * RUN_SIZE);
  let at = 0;
  for (const window of windows) {
    const [cos, sin] = [Math.cos(window.heading), Math.sin(window.heading)];
    const [runMm, flip, perMm] = [STRAIGHT_RUN * window.stepMm, window.mirrored ? -1 : 1, 2 / camera.position.z];
    for (let row = 0; row < window.rows; row++) {
      let place = placeIn(window, 0, row);
      let from = toPixel(camera, place, z);
      for (let first = 0; first < window.columns; first += STRAIGHT_RUN) {
        place = { x: place.x + runMm * cos, y: place.y + runMm * sin };
        const end = toPixel(camera, place, z);
        const dx = perMm * (place.x - camera.position.x);
        const dy = perMm * (place.y - camera.position.y);
        list[at++] = from.u;
        list[at++] = from.v;
        list[at++] = (end.u - from.u) / STRAIGHT_RUN;
        list[at++] = (end.v - from.v) / STRAIGHT_RUN;
        list[at++] = Math.min(STRAIGHT_RUN, window.columns - first);
        list[at++] = dx * cos + dy * sin;
        list[at++] = flip * (dy * cos - dx * sin);
        from = end;
      }
    }
  }
  const empty = board.hold(emptyBoard.y, emptyBoard.u, emptyBoard.v);
  kernel(addressOf(picture), empty, picture.width, picture.height, 1 / gain, runs.put(list), count, out);
}
