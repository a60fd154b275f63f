// Whether the camera saw enough of a throw to award it.
import { type Camera, toBoard } from '../../calibration/camera.ts';
import { distance } from '../../calibration/units.ts';
import type { Contact, Flight } from '../../flight/flight.ts';
import { middleOfStreak, type Sighting } from '../../observations/sighting.ts';

/** A ball unseen for longer than three frames at 30 fps could have done anything. */
const UNSEEN_S = 0.105;
/** A turn needs this many streaks after it, or it may be one stray. */
const LEAST_AFTER = 2;
/** Perspective and the rolling shutter make a ball seem to gain less speed than this. */
const MOST_SPEEDING_UP = 1.35;
/** Stamps are rounded and the fit's clock is not. */
const SAME_FRAME_S = 0.003;

/**
 * Frames that were dropped and left a gap in time are allowed for by the fit. These are the others: a damaged frame,
 * which may show a ball anywhere, and one that was taken out with no gap, across which the ball seems to speed up.
 */
export function framesLost({ exposures, streaks }: Sighting, camera: Camera, decidedAt: number): boolean {
  const next = exposures.find(({ time }) => time > decidedAt)?.time ?? decidedAt;
  if (exposures.some(({ time, afterLoss }) => afterLoss && time > streaks[0]!.time - UNSEEN_S && time <= next))
    return true;

  const track = streaks
    .filter((_, i) => (streaks[i - LEAST_AFTER]?.time ?? -Infinity) <= decidedAt)
    .map((streak) => ({ time: streak.time, at: toBoard(camera, middleOfStreak(streak)) }));
  const speeds = track.slice(1).map(({ time, at }, i) => distance(track[i]!.at, at) / (time - track[i]!.time));
  // The first step may be cut short by the launch, and either of the first two by a hit that turns the ball back.
  return speeds.some((speed, i) => i > 1 && speed > MOST_SPEEDING_UP * Math.max(...speeds.slice(0, i)));
}

/** The times of the streaks that `flight` passes through. */
export function explainedTimes({ streaks }: Sighting, { until, unexplained }: Flight): number[] {
  return streaks
    .map(({ time }) => time)
    .filter(
      (time) => time < until + SAME_FRAME_S && unexplained.every((stray) => Math.abs(stray - time) > SAME_FRAME_S),
    );
}

export function faultInView(
  sighting: Sighting,
  flight: Flight,
  hit: Contact,
): 'hidden-at-contact' | 'path-unexplained' | undefined {
  const explained = explainedTimes(sighting, flight);
  const after = explained.filter((time) => time > hit.time);
  if (after.length < LEAST_AFTER || after.length === explained.length) return 'hidden-at-contact';
  const watched = [flight.from, ...explained.filter((time) => time <= after[0]!)];
  if (watched.some((time, i) => i > 0 && time - watched[i - 1]! > UNSEEN_S)) return 'hidden-at-contact';
  const strays = flight.unexplained.filter((time) => time < after[LEAST_AFTER - 1]!);
  return strays.length > 1 ? 'path-unexplained' : undefined;
}
