import type { Table } from '../../calibration/table.ts';
import type { Pixel } from '../../calibration/units.ts';
import type { Obstacle } from '../../flight/measurements.ts';
import type { Exposure, Sighting } from '../../observations/sighting.ts';
import type { Frame, Picture } from '../../video/frame.ts';
import type { CloseUp } from './resting/outline.ts';
import { restingBall } from './resting/resting-ball.ts';
import { withShadows } from './shadow/shadow.ts';

/** A ball as it was followed through the pictures, which it still holds. It needs no calibration. */
export interface BallTrack extends Pick<Sighting, 'streaks' | 'exposures' | 'launch' | 'launchErrorPx' | 'isSpoilt'> {
  /** Where it stopped, if it did so in view. */
  readonly rest?: Pixel;
  /** The ball lying at `rest`. */
  readonly closeUp?: CloseUp;
  /** The scene without the ball in flight: the median of the frames before the launch. */
  readonly background: Picture;
  /** From just before the launch. */
  readonly frames: readonly Frame[];
}

export const exposureOf = ({ index, time, afterLoss }: Frame): Exposure => ({
  frame: index,
  time,
  ...(afterLoss && { afterLoss }),
});

/** Takes from a track's pictures all that a judge could want of them. */
export function sightingOf(track: BallTrack, table: Table, figures: readonly Obstacle[]): Sighting {
  const { streaks, launch, launchErrorPx, rest, closeUp, background, exposures, isSpoilt } = track;
  const sighting = {
    streaks,
    ...(isSpoilt && { isSpoilt }),
    ...(launch && { launch, launchErrorPx }),
    ...(rest && { rest: restingBall(table, background, rest, closeUp) }),
    exposures,
  };
  return streaks.length < 2 ? sighting : withShadows(sighting, track, table, figures);
}
