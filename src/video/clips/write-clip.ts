import { must } from '../ffmpeg/ffmpeg.ts';
import { turnTaker } from '../files/showings.ts';
import type { Picture } from '../frame.ts';
import { clipClock, writeClipFile } from './clip-file.ts';
import { Encoder, type Quality } from './encoder.ts';

type Timed = Picture & { readonly time: number };

/** Encodes frames as H.264, timed by their real `time`, so that slow motion needs no tag to be judged again. */
export async function writeClip(
  path: string,
  frames: Iterable<Timed> | AsyncIterable<Timed>,
  quality: Exclude<Quality, 'live'> = 'evidence',
): Promise<void> {
  const source = (async function* () {
    yield* frames;
  })();
  const { value: first } = await source.next();
  if (!first) throw new RangeError('A clip needs at least one frame');
  const encoder = new Encoder(first, quality);
  const ticks = clipClock();
  const takeTurn = turnTaker();
  try {
    await writeClipFile(
      path,
      (track) => must(track.fromContext(encoder.context), 'describe a clip'),
      async (write) => {
        for (let frame: Timed | undefined = first; frame; frame = (await source.next()).value ?? undefined) {
          for (const packet of encoder.encode(frame, ticks(frame.time))) write(packet);
          await takeTurn();
        }
        for (const packet of encoder.encode(null)) write(packet);
      },
    );
  } finally {
    encoder.close();
    await source.return();
  }
}
