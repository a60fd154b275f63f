import { type Camera, toPixel } from '../../calibration/camera.ts';
import type { Point } from '../../calibration/units.ts';
import { offsetFrom } from '../../observations/base.ts';
import type { Picture } from '../../video/frame.ts';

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

/** A change of this many levels is half of full scale: green on green stays visible beside white on black. */
const FAINT_LEVELS = 20;

const BLACK = 16;
const GREY = 128;

/** Where on the board a sample lies. Column and row may be fractions. */
export function placeIn(window: Window, column: number, row: number): Point {
  const aside = (row - (window.rows - 1) / 2) * window.stepMm;
  return offsetFrom(window, (column - (window.columns - 1) / 2) * window.stepMm, window.mirrored ? -aside : aside);
}

/** Rectifies a window into `out`, row by row with `CHANNELS` numbers a sample, as the networks take it. */
export function rectify(
  { camera, picture, emptyBoard, gain }: View,
  window: Window,
  out: Float32Array,
  start = 0,
): void {
  const { width, height } = picture;
  const chromaWidth = (width + 1) >> 1;
  const chromaHeight = (height + 1) >> 1;
  const cos = Math.cos(window.heading) / camera.position.z;
  const sin = Math.sin(window.heading) / camera.position.z;
  const flip = window.mirrored ? -1 : 1;
  const dim = 1 / gain;
  let at = start;
  for (let row = 0; row < window.rows; row++) {
    let end = toPixel(camera, placeIn(window, 0, row), BASE_TOP_MM);
    for (let first = 0; first < window.columns; first += STRAIGHT_RUN) {
      const from = end;
      const place = placeIn(window, first + STRAIGHT_RUN, row);
      end = toPixel(camera, place, BASE_TOP_MM);
      const du = (end.u - from.u) / STRAIGHT_RUN;
      const dv = (end.v - from.v) / STRAIGHT_RUN;
      const dx = place.x - camera.position.x;
      const dy = place.y - camera.position.y;
      const leanAhead = 2 * (dx * cos + dy * sin);
      const leanAside = 2 * flip * (dy * cos - dx * sin);
      // Luma is the mean of two taps on a diagonal, so that fine paint does not alias in a sharp picture.
      const spread = Math.sqrt(du * du + dv * dv) / 5;
      const count = Math.min(STRAIGHT_RUN, window.columns - first);
      for (let step = 0; step < count; step++) {
        const u = from.u + du * step;
        const v = from.v + dv * step;
        tap(picture.y, emptyBoard.y, width, height, u - spread, v - spread);
        let seen = tapped[0]!;
        let empty = tapped[1]!;
        tap(picture.y, emptyBoard.y, width, height, u + spread, v + spread);
        seen = ((seen + tapped[0]!) / 2 - BLACK) * dim;
        empty = (empty + tapped[1]!) / 2 - BLACK;
        out[at] = seen / 64 - 1.5;
        out[at + 3] = squash(seen - empty);
        tap(picture.u, emptyBoard.u, chromaWidth, chromaHeight, u / 2 - 0.25, v / 2 - 0.25);
        seen = (tapped[0]! - GREY) * dim;
        out[at + 1] = seen / 32;
        out[at + 4] = squash(seen - tapped[1]! + GREY);
        tap(picture.v, emptyBoard.v, chromaWidth, chromaHeight, u / 2 - 0.25, v / 2 - 0.25);
        seen = (tapped[0]! - GREY) * dim;
        out[at + 2] = seen / 32;
        out[at + 5] = squash(seen - tapped[1]! + GREY);
        out[at + 6] = leanAhead;
        out[at + 7] = leanAside;
        at += CHANNELS;
      }
    }
  }
}

/** About the height of a figure's chest. */
const BODY_MM = 24;

/**
 * Rectifies a window for the finder. In place of the lean come the brightness and the amount of change in a second
 * plane, at the height of the bodies: there each figure stands right over his base, wherever the camera is.
 */
export function rectifyWithBodies(view: View, window: Window, out: Float32Array): void {
  rectify(view, window, out);
  const { camera, picture, emptyBoard, gain } = view;
  const { width, height } = picture;
  let at = 0;
  for (let row = 0; row < window.rows; row++) {
    let end = toPixel(camera, placeIn(window, 0, row), BODY_MM);
    for (let first = 0; first < window.columns; first += STRAIGHT_RUN) {
      const from = end;
      end = toPixel(camera, placeIn(window, first + STRAIGHT_RUN, row), BODY_MM);
      for (let step = 0; step < Math.min(STRAIGHT_RUN, window.columns - first); step++, at += CHANNELS) {
        const u = Math.max(0, Math.min(width - 1, from.u + ((end.u - from.u) * step) / STRAIGHT_RUN));
        const v = Math.max(0, Math.min(height - 1, from.v + ((end.v - from.v) * step) / STRAIGHT_RUN));
        tap(picture.y, emptyBoard.y, width, height, u, v);
        const seen = (tapped[0]! - BLACK) / gain;
        const pair = (v >> 1) * ((width + 1) >> 1) + (u >> 1);
        const tint =
          Math.abs(picture.u[pair]! - emptyBoard.u[pair]!) + Math.abs(picture.v[pair]! - emptyBoard.v[pair]!);
        out[at + 6] = seen / 64 - 1.5;
        out[at + 7] = 2 * squash((Math.abs(seen - tapped[1]! + BLACK) / 2 + tint) / 2) - 0.5;
      }
    }
  }
}

const squash = (change: number): number => (2 * change) / (Math.abs(change) + FAINT_LEVELS);

/** What `tap` last read from each plane; a shared pair, because this loop runs millions of times a second. */
const tapped = new Float64Array(2);

function tap(first: Uint8Array, second: Uint8Array, width: number, height: number, atU: number, atV: number): void {
  const u = Math.max(0, Math.min(atU, width - 1.001));
  const v = Math.max(0, Math.min(atV, height - 1.001));
  const right = u - (u | 0);
  const down = v - (v | 0);
  const i = (v | 0) * width + (u | 0);
  const j = i + width;
  const d = right * down;
  const b = right - d;
  const c = down - d;
  const a = 1 - right - c;
  tapped[0] = a * first[i]! + b * first[i + 1]! + c * first[j]! + d * first[j + 1]!;
  tapped[1] = a * second[i]! + b * second[i + 1]! + c * second[j]! + d * second[j + 1]!;
}
