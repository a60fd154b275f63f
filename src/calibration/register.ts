import { Refusal } from '../refusal.ts';
import type { Picture } from '../video/frame.ts';
import { type Camera, toBoard, toPixel } from './camera.ts';
import { type Alignment, alignExactly, alignRoughly, MAX_SLIDE_MM } from './registration/align.ts';
import { atSize, mirrored, seenFrom, upsideDown } from './registration/views.ts';
import { cornersOf, type Table } from './table.ts';
import { distance, pixelsApart } from './units.ts';

/** Figures and two hands leave well over this share of the details in view. Another board's lines match fewer. */
const LEAST_AGREEMENT = 0.4;
/** With this share agreeing there is no need to look further: a view that is a line out or upside down gets less. */
const SURE_AGREEMENT = 0.65;
const CLEARLY_BETTER = 0.15;
/** A smaller shift is not worth the blur of warping the empty board. */
const UNMOVED_PX = 0.15;
/** Encoders round a size to even numbers, which changes its shape by up to this share. */
const SHAPE_TOLERANCE = 0.005;

/**
 * The calibrated `table` as `picture` shows it: at its size, and from where a knock has left the camera. Figures and
 * hands may be in view. Give the result of the `last` call to have that very object back while it still holds.
 */
export function register(table: Table, picture: Picture, last?: Table): Table {
  const { width, height } = picture;
  if (last?.camera.width === width && last.camera.height === height && stillHolds(last, picture)) return last;

  if (Math.abs((width / height) * (table.camera.height / table.camera.width) - 1) > SHAPE_TOLERANCE) {
    const sizes = `${width}x${height}, not the shape of the calibration's ${table.camera.width}x${table.camera.height}`;
    throw new Refusal(`The picture is ${sizes}; use this table's own calibration, or calibrate again in this format.`);
  }
  const upright = atSize(table, width, height);
  let found = { view: upright, ...alignExactly(upright, picture, upright.camera) };
  if (found.agreement < SURE_AGREEMENT) found = search(upright, picture);
  if (found.agreement < SURE_AGREEMENT) {
    const turned = search(upsideDown(upright), picture);
    if (turned.agreement > found.agreement) found = turned;
  }
  const { view, camera, agreement } = found;
  // A field is nearly its own mirror image, so a mirrored picture would otherwise pass with its ends changed over.
  if (agreement < SURE_AGREEMENT && search(upright, mirrored(picture)).agreement > agreement + CLEARLY_BETTER) {
    throw new Refusal(
      'The picture is mirrored, and the calibration was not. Turn off mirroring in the camera’s settings, or calibrate again.',
    );
  }
  if (agreement < LEAST_AGREEMENT) {
    throw new Refusal(
      'The calibrated field is not in this picture: it shows no field or another table, or the camera has moved ' +
        "too far. Use this table's own calibration, or calibrate again.",
    );
  }
  const slidMm = Math.max(
    ...cornersOf(view.field).map((at) => distance(at, toBoard(view.camera, toPixel(camera, at)))),
  );
  if (slidMm > MAX_SLIDE_MM) {
    throw new Refusal(`The camera has moved too far (${Math.round(slidMm)} mm); put it back, or calibrate again.`);
  }
  return shiftPx(view, camera) < UNMOVED_PX ? view : seenFrom(view, camera);
}

function stillHolds(view: Table, picture: Picture): boolean {
  const { camera, agreement } = alignExactly(view, picture, view.camera);
  return agreement >= SURE_AGREEMENT && shiftPx(view, camera) < UNMOVED_PX;
}

function search(view: Table, picture: Picture): Alignment & { view: Table } {
  return { view, ...alignExactly(view, picture, alignRoughly(view, picture)) };
}

function shiftPx(view: Table, camera: Camera): number {
  return Math.max(...cornersOf(view.field).map((at) => pixelsApart(toPixel(view.camera, at), toPixel(camera, at))));
}
