import type { Instant } from '../../observations/observation.ts';
import type { Scene } from '../scene/scene.ts';

/** Aiming takes longer than setting a figure down, or turning one. */
const AIM_SECONDS = 0.7;
/** A hand that sweeps for less than this has only shifted its grip. */
const SHIFT_SECONDS = 0.1;

/** Notices a hand that is held steady over the board, as it is to throw or to kick, and sends no ball. */
export class AimWatch {
  #steady: { since: number; last: Instant } | undefined;
  #lastBall = -Infinity;

  /** A ball was seen to start at `time`. */
  sawBall(time: number): void {
    this.#lastBall = time;
  }

  /** The last instant of a fruitless aim, once the hand has gone. */
  see({ frame: { index, time }, hands }: Scene): Instant | undefined {
    const steady = this.#steady;
    if (hands && !hands.sweeping) this.#steady = { since: steady?.since ?? time, last: { frame: index, time } };
    return steady && !(hands && !hands.sweeping) && time - steady.last.time > SHIFT_SECONDS ? this.finish() : undefined;
  }

  /** The same, when the picture ends with the hand still there. */
  finish(): Instant | undefined {
    const steady = this.#steady;
    this.#steady = undefined;
    const wasFruitless = steady && steady.last.time - steady.since >= AIM_SECONDS && this.#lastBall < steady.since;
    return wasFruitless ? steady.last : undefined;
  }
}
