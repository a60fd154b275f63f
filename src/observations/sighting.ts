import type { Pixel, Point } from '../calibration/units.ts';

/** The ball in one frame: a capsule blurred from where it was as the exposure began to where it was as it ended. */
export interface Streak {
  readonly frame: number;
  /** The frame's real time in seconds. */
  readonly time: number;
  /** The ball's centre at each end, in the order of travel. */
  readonly from: Pixel;
  readonly to: Pixel;
  readonly widthPx: number;
  /** One standard deviation of an end. */
  readonly errorPx: number;
  /** One standard deviation of the point midway between the ends, which is known better than either. */
  readonly middleErrorPx?: { readonly along: number; readonly across: number };
  readonly shadow?: Shadow;
}

/** The ball's shadow on the surface, in mm. */
export interface Shadow extends Point {
  /** From −½ to ½, along the way that the sensor is read. */
  readonly row: number;
  /** One standard deviation along the streak, and across it. */
  readonly errorMm: number;
  readonly acrossMm: number;
  /** Points away from the ball: a unit vector where the ball half covers its shadow, and shorter further out. */
  readonly lean: Point;
  /** The density of its being no shadow on the surface, against that of a perfect one. */
  readonly stray: number;
}

/** The lamp, as the figures' own shadows show it. */
export interface Lamp {
  /** From a thing as the camera sees it to its shadow, in mm for each mm of its height. */
  readonly throw: number;
  /** Where that was measured. */
  readonly at: Point;
}

/** One frame that was searched for the ball. */
export interface Exposure {
  readonly frame: number;
  readonly time: number;
  /** It is damaged, or frames just before it are lost. */
  readonly afterLoss?: boolean;
}

/** A ball lying still. Near a painted line, its outline and the paint are measured closely. */
export interface RestingBall {
  readonly pixel: Pixel;
  readonly lines?: readonly BallAtLine[];
}

/** One edge of a painted line that runs across `axis`, and the ball's reach toward it. All are in mm along `axis`. */
export interface BallAtLine {
  readonly axis: 'x' | 'y';
  /** Where the calibration puts the edge. */
  readonly edgeMm: number;
  readonly paint: Measure;
  /** The ball's least and greatest extent. */
  readonly least: Measure;
  readonly most: Measure;
}

export interface Measure {
  readonly mm: number;
  /** One standard deviation. */
  readonly errorMm: number;
}

/** A ball in motion, from its launch until it stopped or was lost. It may be a throw, a kick, or neither. */
export interface Sighting {
  readonly streaks: readonly Streak[];
  /** Where the ball sat on the passer or the tee, if it could be seen there. */
  readonly launch?: Pixel;
  /** One standard deviation of `launch`. */
  readonly launchErrorPx?: number;
  /** Where it stopped, if it did so in view. */
  readonly rest?: RestingBall;
  /** From just before the launch. */
  readonly exposures: readonly Exposure[];
  readonly lamp?: Lamp;
  /** The frames are combed or blended, so the streaks are not those of single exposures. */
  readonly isSpoilt?: boolean;
}

/** The widest part of a resting ball is this high. */
export const RESTING_MM = 2.6;

export const middleOfStreak = ({ from, to }: Streak): Pixel => ({ u: (from.u + to.u) / 2, v: (from.v + to.v) / 2 });
