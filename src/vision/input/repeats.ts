// A recorder that saves 30 frames a second as 60 shows each picture twice. On a still board a repeat cannot be told
// from a new picture, so the cadence is learned while something moves, and kept while nothing does.
import { maxBy } from '../../maths/statistics.ts';
import type { Frame } from '../../video/frame.ts';

/** Luma is sampled this many pixels apart in a picture 720 rows high: a ball's streak covers several samples. */
const STRIDE_PX = 4;
/** In levels: more than compression does to a repeated picture. */
const CHANGE_LEVELS = 10;
/** A picture in which this many samples changed plainly moved. */
const MOVED_SAMPLES = 40;
/** A repeat changes less than this share of what the pictures on either side of it do. */
const REPEAT_SHARE = 0.08;
/** The cadence is taken from this many of the latest frames in motion, once there are `least`. */
const WITNESSES = { least: 10, most: 120 };
/** The share of repeats when one usual rate is saved as another, from none and 50 as 60 to 15 as 60. */
const CADENCES = [0, 1 / 6, 1 / 5, 1 / 2, 7 / 12, 3 / 5, 2 / 3, 3 / 4];
/** Pictures that have never been seen to repeat are checked only in spells, since checking costs. */
const SPELL = { everyFrames: 600, frames: 60 };

export class Repeats {
  /** Of the last frame, unless it went unchecked. */
  #samples = new Uint8Array(0);
  /** How much each of the last two frames changed. */
  #changes: [number, number] = [0, 0];
  /** For each frame in motion, whether it was a repeat. */
  #witnesses: boolean[] = [];
  /** New pictures that are owed: it rises by less than one with each frame. */
  #owed = 0;
  /** The share of frames that are repeats, or 0 if they are too few for a cadence. */
  #share = 0;
  #count = 0;

  isRepeat(frame: Frame): boolean {
    const share = this.#share;
    const isTrusted = share === 0 && this.#witnesses.length === WITNESSES.most;
    if (isTrusted && this.#count++ % SPELL.everyFrames >= SPELL.frames) {
      this.#samples = this.#samples.subarray(0, 0);
      return false;
    }
    const change = this.#changedSamples(frame);
    if (change === undefined) return false;
    const [earlier, previous] = this.#changes;
    this.#changes = [previous, change];
    if (Math.max(previous, Math.min(earlier, change)) >= MOVED_SAMPLES)
      this.#witness(previous < REPEAT_SHARE * Math.min(earlier, change));
    if (share === 0) return false;

    this.#owed += 1 - share;
    const isNew = change > REPEAT_SHARE * previous + 1 || (previous <= 1 && this.#owed >= 0.75);
    if (isNew) this.#owed = change > 1 ? 0 : this.#owed - 1;
    return !isNew;
  }

  #witness(wasRepeat: boolean): void {
    const witnesses = [...this.#witnesses.slice(1 - WITNESSES.most), wasRepeat];
    const share = witnesses.filter(Boolean).length / witnesses.length;
    this.#witnesses = witnesses;
    this.#share = witnesses.length < WITNESSES.least ? 0 : maxBy(CADENCES, (cadence) => -Math.abs(cadence - share))!;
  }

  /** Nothing, if there are no samples of the last frame to go by. */
  #changedSamples({ y, width, height }: Frame): number | undefined {
    const stride = Math.max(2, Math.round((STRIDE_PX * Math.min(width, height)) / 720));
    const count = Math.ceil(width / stride) * Math.ceil(height / stride);
    const isKnown = this.#samples.length === count;
    const samples = isKnown ? this.#samples : new Uint8Array(count);
    let changed = 0;
    for (let row = 0, sample = 0; row < height; row += stride)
      for (let at = row * width, end = at + width; at < end; at += stride, sample++) {
        if (Math.abs(y[at]! - samples[sample]!) > CHANGE_LEVELS) changed++;
        samples[sample] = y[at]!;
      }
    this.#samples = samples;
    return isKnown ? changed : undefined;
  }
}
