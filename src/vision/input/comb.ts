// Interlaced video with no flag to say so weaves two moments into one picture: on whatever moves, each row is more
// like the next but one than like the next.
import type { Picture } from '../../video/frame.ts';

const STRIDE_PX = 6;
/** In levels. */
const TOOTH_LEVELS = 8;
/** Paint has rows that zigzag too, so only what has just changed is counted. */
const CHANGE_LEVELS = 14;
/** In a combed picture this share of what changed has teeth. In a whole one next to none has. */
const COMBED_SHARE = 0.06;
const FEWEST_SAMPLES = 60;

/** Whether a picture is combed where it differs from the luma `before`. Undefined if too little has moved to tell. */
export function isCombed(before: Uint8Array, { y, width, height }: Picture): boolean | undefined {
  let [changed, teeth] = [0, 0];
  for (let row = 2; row < height - 2; row += 3)
    for (let at = row * width, end = at + width; at < end; at += STRIDE_PX) {
      if (Math.abs(y[at]! - before[at]!) < CHANGE_LEVELS) continue;
      changed++;
      const fromNext = Math.abs(2 * y[at]! - y[at - width]! - y[at + width]!);
      const fromNextButOne = Math.abs(2 * y[at]! - y[at - 2 * width]! - y[at + 2 * width]!);
      if (fromNext > 2 * (fromNextButOne + TOOTH_LEVELS)) teeth++;
    }
  return changed < FEWEST_SAMPLES ? undefined : teeth > COMBED_SHARE * changed;
}
