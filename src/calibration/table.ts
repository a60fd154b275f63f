import type { Picture } from '../video/frame.ts';
import type { Camera } from './camera.ts';
import type { Equipment } from './equipment.ts';
import type { Point } from './units.ts';

/** The board's geometry, in mm and in the axes of `Point`. */
export interface Field {
  /** Between the middles of the goal lines. */
  readonly lengthMm: number;
  /** Between the inner edges of the sidelines. */
  readonly widthMm: number;
  /** The width of a painted goal line. */
  readonly stripeMm: number;
  /** From the middle of a goal line to the inner edge of its end line. */
  readonly endZoneMm: number;
  /** Where the inner face of each wall meets the surface, and how well that is known. */
  readonly walls: {
    readonly left: number;
    readonly right: number;
    readonly top: number;
    readonly bottom: number;
    readonly errorMm: number;
    /** For `left` and `right`, where they are less well known than that. */
    readonly endErrorMm?: number;
  };
  /** `behindGoalLineMm` is from the middle of a goal line to the plane of the uprights. */
  readonly goal: { readonly widthMm: number; readonly crossbarMm: number; readonly behindGoalLineMm: number };
}

/** A field and the camera that sees it. */
export interface Rig {
  readonly field: Field;
  readonly camera: Camera;
  /** As far as it is known. */
  readonly equipment?: Partial<Equipment> | undefined;
}

/** A calibrated table. `emptyBoard` has the camera's size and point of view. */
export interface Table extends Rig {
  readonly emptyBoard: Picture;
}

/** How well the walls that a point meets by moving along `axis` are known. */
export const wallErrorMm = ({ errorMm, endErrorMm = errorMm }: Field['walls'], axis: 'x' | 'y'): number =>
  axis === 'x' ? endErrorMm : errorMm;

/** Where the goal lines meet the sidelines, clockwise in the picture from the top left. */
export const cornersOf = ({ lengthMm, widthMm }: Pick<Field, 'lengthMm' | 'widthMm'>): Point[] => [
  { x: 0, y: -widthMm / 2 },
  { x: lengthMm, y: -widthMm / 2 },
  { x: lengthMm, y: widthMm / 2 },
  { x: 0, y: widthMm / 2 },
];
