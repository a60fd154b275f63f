import type { Frame, Picture } from '../../../video/frame.ts';
import type { FrameLighting } from '../lighting.ts';
import type { Blob } from './lookout.ts';

export interface Lit {
  readonly frame: Picture;
  readonly light: FrameLighting;
}

/** A frame, with what the coarse test learnt of it. `blobs` is filled in once the frames after it have come. */
export interface StudiedFrame extends Lit {
  readonly frame: Frame;
  blobs: readonly Blob[];
  /** Those that the next frame shows again in the same place. */
  echoed: readonly Blob[];
}

/** Enough for a median to outvote a ball that lies on a pixel in two of them. */
const VOTERS = 5;

/** `VOTERS` shots, `gap` apart, centred on `at` as nearly as the history allows. Their median has no fast ball in it. */
export function shotsAround(history: readonly StudiedFrame[], at: number, gap: number): StudiedFrame[] {
  const first = Math.max(0, Math.min(at - (VOTERS >> 1) * gap, history.length - 1 - (VOTERS - 1) * gap));
  return Array.from({ length: VOTERS }, (_, n) => history[Math.min(first + n * gap, history.length - 1)]!);
}

/** Up to `VOTERS` shots, an odd number, that end at `last`. */
export function shotsUpTo(history: readonly StudiedFrame[], last: number): StudiedFrame[] {
  const count = Math.min(VOTERS, last + 1 - (last % 2));
  return history.slice(last + 1 - count, last + 1);
}
