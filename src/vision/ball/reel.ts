import type { Frame, Picture } from '../../video/frame.ts';
import type { Lighting } from './lighting.ts';
import type { Glimpse } from './lookout.ts';

export interface Lit {
  readonly frame: Picture;
  readonly light: Lighting;
}

/** A frame, with what the coarse test learnt of it. `glimpses` is filled in once the frames after it have come. */
export interface Shot extends Lit {
  readonly frame: Frame;
  glimpses: readonly Glimpse[];
}

/** Enough for a median to outvote a ball that lies on a pixel in two of them. */
const VOTERS = 5;

/** `VOTERS` shots, `gap` apart, centred on `at` as nearly as the reel allows. Their median has no fast ball in it. */
export function shotsAround(reel: readonly Shot[], at: number, gap: number): Shot[] {
  const first = Math.max(0, Math.min(at - (VOTERS >> 1) * gap, reel.length - 1 - (VOTERS - 1) * gap));
  return Array.from({ length: VOTERS }, (_, n) => reel[Math.min(first + n * gap, reel.length - 1)]!);
}

/** Up to `VOTERS` shots, an odd number, that end at `last`. */
export function shotsUpTo(reel: readonly Shot[], last: number): Shot[] {
  const count = Math.min(VOTERS, last + 1 - (last % 2));
  return reel.slice(last + 1 - count, last + 1);
}
