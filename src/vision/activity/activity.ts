import type { Point } from '../../calibration/units.ts';

export interface Hands {
  readonly present: boolean;
  readonly moving: boolean;
  /** Moving across the board, rather than trembling or aiming. */
  readonly sweeping?: boolean;
  /** Whether a hand, or what it holds, hides this place on the surface or comes within `withinMm` of doing so. */
  covers(point: Point, withinMm?: number): boolean;
}

export const NO_HANDS: Hands = { present: false, moving: false, covers: () => false };

/** What is going on at the table in one frame, from a coarse look. */
export interface Activity {
  readonly board: 'on' | 'off';
  /** The real time at which the board was last switched. It is known a few frames later. */
  readonly since: number;
  readonly hands: Hands;
  /** The board is off and nothing bigger than a ball moved. */
  readonly still: boolean;
  /** The figures are elsewhere than a frame ago: the recording was cut. */
  readonly cut: boolean;
  /** The paint itself moved: the camera or the board was knocked. */
  readonly knocked: boolean;
}
