import { pixelsPerMm, toBoard } from '../../calibration/camera.ts';
import type { Activity } from '../../vision/activity/activity.ts';
import { BALL_MM, BallWatch } from '../../vision/ball/ball-watch.ts';
import type { Sighting, Streak } from '../../vision/ball/sighting.ts';
import type { Seen, View } from './view.ts';

/** A thrown ball is far from the hand within this long. One that is carried stays with it. */
const OPENING_SECONDS = 0.3;
/** From the fingertips to the far side of the passer they hold. */
const IN_HAND_MM = 50;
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
  see({ frame, activity }: Seen, wanted: boolean): Sighting | undefined {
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
  finish(): Sighting | undefined {
    const last = this.#vetted(this.#watch?.finish());
    this.#history = [];
    return last;
  }

  #vetted(sighting: Sighting | undefined): Sighting | undefined {
    if (!sighting) return undefined;
    const opening = sighting.streaks.filter(({ time }, _, [first]) => time - first!.time <= OPENING_SECONDS);
    return opening.filter((streak) => this.#isCommotion(streak)).length < opening.length / 2 ? sighting : undefined;
  }

  /** A moving hand has it, or much else is moving too: a hand on its way in, or figures as the board starts. */
  #isCommotion({ time, to }: Streak): boolean {
    const { still, hands } = (this.#history.find((each) => each.time >= time) ?? this.#history.at(-1)!).activity;
    return !still && (!hands.present || hands.covers(toBoard(this.#view.table.camera, to), IN_HAND_MM));
  }
}
