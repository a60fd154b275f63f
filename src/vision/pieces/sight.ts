import type { Field, Table } from '../../calibration/table.ts';
import type { Point } from '../../calibration/units.ts';
import type { Picture } from '../../video/frame.ts';
import type { Detector } from '../bases/detector.ts';
import type { View } from '../bases/window.ts';
import { brightnessOf, type Light } from '../scene/light.ts';

/** One picture, with the means to read it. */
export interface Sight {
  readonly detector: Detector;
  readonly field: Field;
  readonly view: View;
}

export const sightOf = (detector: Detector, table: Table, picture: Picture, light: Light): Sight => ({
  detector,
  field: table.field,
  view: { camera: table.camera, picture, emptyBoard: table.emptyBoard, gain: brightnessOf(light) },
});

/** Spare figures often stand on the rim or on the table beside the board. */
export const isOnBoard = ({ x, y }: Point, { walls }: Field): boolean =>
  x > walls.left && x < walls.right && y > walls.top && y < walls.bottom;
