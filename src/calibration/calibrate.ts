import { Refusal } from '../refusal.ts';
import type { Picture } from '../video/frame.ts';
import { pixelsPerMm, toPixel } from './camera.ts';
import type { Landmark } from './camera-fit.ts';
import { checkMeasurements, type Measurements } from './measurements.ts';
import { checkPossible } from './possible.ts';
import { endZoneDepth, stripeWidth } from './survey/borders.ts';
import { findField } from './survey/find-field.ts';
import type { FieldFit } from './survey/fit-field.ts';
import { findGoalPlane } from './survey/goal-posts.ts';
import { GAPS } from './survey/marks.ts';
import { findWalls } from './survey/walls.ts';
import type { Field, Table } from './table.ts';
import type { Pixel } from './units.ts';

export { FieldNotFound } from './survey/find-field.ts';

export interface Calibration {
  readonly table: Table;
  /** The root-mean-square distance of the painted lines from where the camera puts them. */
  readonly errorMm: number;
  /** The places on the paint that the camera was fitted to. */
  readonly marks: readonly Landmark[];
  /** What the user should know before trusting it, each with what to do. */
  readonly warnings: readonly string[];
}

/** The commonest goal post. */
const USUAL_GOAL = { widthMm: 100, crossbarMm: 48 };
/** As shares of the width: what earns a warning, and what can only be a mistake. */
const WIDTH = { suspect: 0.01, wrong: 0.05 };
/** A call turns on about a millimetre. Lines that miss by more are refused, unless a pixel is coarser still. */
const LOOSE_FIT_MM = 0.5;
const BAD_FIT_MM = 1;
const SUSPECT_HEIGHT = 0.05;
export const VAGUE_WALL_MM = 3;
/** In degrees along the picture's long side: from a phone at twice its zoom to the widest webcams. */
const USUAL_VIEW = { least: 28, most: 105 };

/** Calibrates from a picture of the empty board, with or without its four `corners`, in any order. */
export function calibrate(picture: Picture, measured: Measurements, corners?: readonly Pixel[]): Calibration {
  const given = checkMeasurements(measured);
  if (corners && corners.length !== 4)
    throw new Refusal(`A field has four corners, not ${corners.length}; give each once.`);
  const { paint, fit } = findField(picture, given, corners);
  const { camera, marks, errorMm } = fit;
  checkFit(fit, given);

  const endZone = endZoneDepth(paint, camera, fit.field);
  const endZoneMm = endZone.mm;
  const posts = {
    widthMm: given.goalWidthMm ?? USUAL_GOAL.widthMm,
    crossbarMm: given.crossbarMm ?? USUAL_GOAL.crossbarMm,
  };
  const goalPlane = findGoalPlane(picture, camera, { ...fit.field, endZoneMm }, posts);
  const field: Field = {
    ...fit.field,
    stripeMm: stripeWidth(paint, camera, fit.field),
    endZoneMm,
    walls: findWalls(picture, camera, fit.field, endZone),
    goal: { ...posts, behindGoalLineMm: goalPlane ?? endZoneMm },
  };
  const { width, height, y, u, v } = picture;
  const table = { field, camera, emptyBoard: { width, height, y, u, v } };
  checkPossible(table, 'The table found in the picture');
  return { table, errorMm, marks, warnings: warningsOn(table, fit, given, goalPlane !== undefined) };
}

function checkFit({ camera, field, errorMm }: FieldFit, given: Measurements): void {
  if (given.widthMm !== undefined && Math.abs(field.widthMm / given.widthMm - 1) > WIDTH.wrong) {
    throw new Refusal(
      `The measurements do not match the picture, where a field ${Math.round(field.lengthMm)} mm long is about ` +
        `${Math.round(field.widthMm)} mm wide; measure from goal line to goal line, and between the sidelines.`,
    );
  }
  if (errorMm > Math.max(BAD_FIT_MM, 0.5 / pixelsPerMm(camera, { x: field.lengthMm / 2, y: 0 }))) {
    throw new Refusal(
      `The painted lines miss the best fit by ${errorMm.toFixed(1)} mm, too much to rule on; ` +
        'flatten the board, check the focus and the camera height, and turn off any fisheye mode.',
    );
  }
}

function warningsOn({ field, camera }: Table, fit: FieldFit, given: Measurements, postsSeen: boolean): string[] {
  const { widthMm = field.widthMm, cameraHeightMm } = given;
  const { left, right, top, bottom, errorMm, endErrorMm } = field.walls;
  const inView = [left, right].every((x) =>
    [top, bottom].every((y) => {
      const { u, v } = toPixel(camera, { x, y });
      return u >= 0 && v >= 0 && u < camera.width && v < camera.height;
    }),
  );
  // From straight above, a wrong height fits the lines as well as the right one. Only the lens that it implies is odd.
  const view = (360 / Math.PI) * Math.atan(Math.max(camera.width, camera.height) / 2 / camera.focal);
  return [
    cameraHeightMm !== undefined &&
      (view < USUAL_VIEW.least || view > USUAL_VIEW.most) &&
      `The picture disagrees with a camera height of ${Math.round(cameraHeightMm)} mm, at which the lens would take in ${Math.round(view)} degrees; measure from the surface to the lens, and check the unit.`,
    fit.slip.lines !== 0 &&
      `The paint suggests that the goal lines are ${5 * Math.abs(fit.slip.lines)} yards from those corners; check the drawn lines.`,
    fit.errorMm > LOOSE_FIT_MM &&
      `The painted lines miss the best fit by ${fit.errorMm.toFixed(1)} mm; flatten the board and check the focus.`,
    fit.linesFound < GAPS - 1 &&
      `Only ${fit.linesFound} of the ${GAPS + 1} yard lines were found; check that the drawn lines lie on the painted ones.`,
    Math.abs(field.widthMm / widthMm - 1) > WIDTH.suspect &&
      `The picture shows a field ${Math.round(field.widthMm)} mm wide, not ${Math.round(widthMm)}, and the picture's width is used; measure again.`,
    cameraHeightMm === undefined &&
      "The camera's height is estimated from the picture; measure it, since the ball's height rests on it.",
    cameraHeightMm !== undefined &&
      Math.abs(camera.position.z / cameraHeightMm - 1) > SUSPECT_HEIGHT &&
      `The picture puts the camera ${Math.round(camera.position.z)} mm up, not ${Math.round(cameraHeightMm)}; measure from the surface to the lens.`,
    errorMm > VAGUE_WALL_MM &&
      `The walls are placed only to within ${Math.round(errorMm)} mm, so you will be asked about out-of-bounds calls; light the walls and keep them in view.`,
    endErrorMm !== undefined &&
      `No end line was seen, so the end walls are placed only to within ${Math.round(endErrorMm)} mm; expect to be asked about plays near them.`,
    !inView && 'Part of the board is outside the picture; raise the camera.',
    !postsSeen && 'No goal posts were seen, so they are taken to stand on the end lines.',
  ].filter((warning) => warning !== false);
}
