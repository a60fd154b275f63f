import type { Frame } from '../../video/frame.ts';
import type { BallTrack } from './ball-track.ts';
import { BallWatch } from './ball-watch.ts';

/** With a whole board in view, the picture's longer side is about this many balls long. */
const BALLS_ACROSS = 125;

/** Every flight in a video, with no calibration. */
export async function* sightingsIn(
  frames: AsyncIterable<Frame> | Iterable<Frame>,
  ballPx?: number,
): AsyncGenerator<BallTrack> {
  let watch: BallWatch | undefined;
  for await (const frame of frames) {
    watch ??= new BallWatch({ ballPx: ballPx ?? Math.max(frame.width, frame.height) / BALLS_ACROSS });
    const sighting = watch.see(frame);
    if (sighting) yield sighting;
  }
  const last = watch?.finish();
  if (last) yield last;
}
