import { median } from '../../maths/statistics.ts';

/** The usual rate is the median over this many frames, so a new rate that holds for half of them becomes usual. */
const USUAL_FRAMES = 600;
/** The present rate is taken over this many frames, which evens out the bursts in which a stream arrives. */
const RECENT_FRAMES = 20;
/** A camera that halves its rate in dim light is well under this, and an odd dropped frame is well over. */
const FALLEN_SHARE = 0.7;
/** Below this, a short pass can fall between two frames. */
const LOWEST_FPS = 15;
/** A gap this many usual ones long has lost two frames or more. Times show a single lost frame well enough. */
const LOSS_GAPS = 2.6;

/** Follows the times of a camera's frames, to tell when some are missing. */
export class FrameRate {
  #times: number[] = [];
  #usualGap: number | undefined;
  #frames = 0;

  /** Frames a second of late, or 0 before there are enough to tell. */
  get fps(): number {
    const recent = this.#times.slice(-RECENT_FRAMES - 1);
    return recent.length > RECENT_FRAMES ? RECENT_FRAMES / (recent.at(-1)! - recent[0]!) : 0;
  }

  get hasFallen(): boolean {
    return this.#usualGap !== undefined && this.fps < Math.max(LOWEST_FPS, FALLEN_SHARE / this.#usualGap);
  }

  /** Takes the next frame's time in seconds. Returns true if frames are missing before it. */
  add(time: number): boolean {
    const gap = time - (this.#times.at(-1) ?? time);
    this.#times.push(time);
    if (++this.#frames % RECENT_FRAMES === 1 && this.#frames > 1) this.#measure();
    return this.hasFallen || gap > LOSS_GAPS * (this.#usualGap ?? Infinity);
  }

  #measure(): void {
    const times = this.#times.slice(-USUAL_FRAMES);
    const gaps: number[] = [];
    for (let at = times.length - 1; at >= RECENT_FRAMES; at -= RECENT_FRAMES / 2)
      gaps.push((times[at]! - times[at - RECENT_FRAMES]!) / RECENT_FRAMES);
    this.#times = times;
    this.#usualGap = median(gaps);
  }
}
