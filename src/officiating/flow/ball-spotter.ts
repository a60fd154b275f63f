import { pixelsPerMm, toBoard } from '../../calibration/camera.ts';
import type { Activity } from '../../vision/activity/activity.ts';
import type { BallTrack } from '../../vision/ball/ball-track.ts';
import { BALL_MM, BallWatch } from '../../vision/ball/ball-watch.ts';
import type { Seen, View } from './view.ts';

/** The hand is judged over this long on either side of the launch. It may be snatched away later. */
const LAUNCH_SECONDS = 0.1;
/** The coarse look at the table notices motion about this long after it starts. */
const LAG_SECONDS = 0.05;
/** A ball held up by a passer at the wall is seen this far beyond it. */
const OVER_WALL_MM = 15;
/** Longer than any ball stays in motion. */
const HISTORY_SECONDS = 6;

/** Watches for throws and kicks while the board is off, and passes over whatever else moves fast. */
export class BallSpotter {
  readonly #view: View;
  #watch: BallWatch | undefined;
  #width = 0;
  #history: { time: number; activity: Activity }[] = [];

  constructor(view: View) {
    this.#view = view;
  }

  /** `wanted`: the game has a use for a ball now. */
  see({ frame, activity }: Seen, wanted: boolean): BallTrack | undefined {
    if (activity.cut || !wanted || activity.board === 'on' || frame.width !== this.#width) {
      const last = this.#history.length > 0 ? this.finish() : undefined;
      if (frame.width !== this.#width) this.#watch = undefined;
      this.#width = frame.width;
      return last;
    }
    const { camera, field } = this.#view.table;
    this.#watch ??= new BallWatch({ ballPx: BALL_MM * pixelsPerMm(camera, { x: field.lengthMm / 2, y: 0 }) });
    this.#history.push({ time: frame.time, activity });
    if (frame.time - this.#history[0]!.time > HISTORY_SECONDS) this.#history.shift();
    return this.#vetted(this.#watch.see(frame));
  }

  /** The picture ends here, or the board has started. */
  finish(): BallTrack | undefined {
    const last = this.#vetted(this.#watch?.finish());
    this.#history = [];
    return last;
  }

  /** A throw or a kick starts on the board, from a steady hand, with nothing else in motion. */
  #vetted(sighting: BallTrack | undefined): BallTrack | undefined {
    const first = sighting?.streaks[0];
    if (!first) return undefined;
    const { camera, field } = this.#view.table;
    const { x, y } = toBoard(camera, first.from);
    const { left, right, top, bottom } = field.walls;
    if (Math.max(left - x, x - right, top - y, y - bottom) > OVER_WALL_MM) return undefined;
    const looks = this.#history.filter(({ time }) => Math.abs(time - first.time - LAG_SECONDS) <= LAUNCH_SECONDS);
    const unsettled = looks.filter(({ activity: { still, hands } }) => (hands.present ? hands.sweeping : !still));
    return unsettled.length < looks.length / 2 ? sighting : undefined;
  }
}
