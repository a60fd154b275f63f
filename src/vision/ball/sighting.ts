import type { Pixel } from '../../calibration/units.ts';
import type { Frame, Picture } from '../../video/frame.ts';
import type { CloseUp } from './outline.ts';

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
}

/** One throw or kick as the camera saw it, from the launch until the ball stopped or was lost. */
export interface Sighting {
  readonly streaks: readonly Streak[];
  /** Where the ball sat on the passer or the tee, if it could be seen there. */
  readonly launch?: Pixel;
  /** One standard deviation of `launch`. */
  readonly launchErrorPx?: number;
  /** Where it stopped, if it did so in view. */
  readonly rest?: Pixel;
  /** The ball lying at `rest`. */
  readonly closeUp?: CloseUp;
  /** The scene without the ball in flight: the median of the frames before the launch. */
  readonly background: Picture;
  /** The frames from just before the launch, for a closer look. */
  readonly frames: readonly Frame[];
}

export const middleOfStreak = ({ from, to }: Streak): Pixel => ({ u: (from.u + to.u) / 2, v: (from.v + to.v) / 2 });
