import type { PlayVideo } from '../../game/files.ts';
import { sum } from '../../maths/statistics.ts';
import { writeClip } from '../../video/clips/write-clip.ts';
import type { Picture } from '../../video/frame.ts';
import { resized } from '../../video/pictures/resize.ts';
import { inked, inkOf } from '../ink.ts';
import { Reel } from '../reel.ts';
import { banner, bannerHeight } from './banner.ts';
import type { Caption, Highlight, Plan } from './plan.ts';

/** A steady rate, which phones and sharing sites handle best. */
const FPS = 30;
const SLOW_SPEED = 1 / 4;
/** The last frame of a play is held this long, under its call. */
const RESULT_SECONDS = 2.5;
/** With the banner, within what every phone decodes. */
const LARGEST = { width: 1600, height: 1000 };

export interface Making {
  readonly signal?: AbortSignal;
  readonly onProgress?: (share: number) => void;
}

/** Writes an H.264 MP4, whole or not at all. Returns the second at which each play starts in it. */
export async function writeHighlights(path: string, plan: Plan, making: Making = {}): Promise<number[]> {
  const starts: number[] = [];
  async function* timed(): AsyncGenerator<Picture & { time: number }> {
    let count = 0;
    for await (const { picture, play } of captioned(plan, making)) {
      making.signal?.throwIfAborted();
      const time = count++ / FPS;
      starts[play] ??= time;
      yield { ...picture, time };
    }
  }
  await writeClip(path, timed(), 'viewing');
  return starts;
}

async function* captioned({ highlights, colours }: Plan, { signal, onProgress }: Making) {
  let open: { video: PlayVideo; reel: Reel } | undefined;
  let size: { width: number; height: number } | undefined;
  for (const [play, highlight] of highlights.entries()) {
    const { video } = highlight;
    if (open?.video.path !== video.path) open = { video, reel: await Reel.open(video, signal) };
    size ??= fitted(open.reel.facts);
    const { width, height } = size;
    const bandOf = (caption: Caption, isResult: boolean): Promise<Picture> =>
      painted(banner(caption, colours, width, isResult), width, bannerHeight(width));
    const [during, after] = [await bandOf(highlight.during, false), await bandOf(highlight.after, true)];
    let last: Picture | undefined;
    for await (const { frame, share } of action(open.reel, highlight)) {
      last = resized(frame, width, height);
      yield { play, picture: above(last, during) };
      onProgress?.((play + share) / highlights.length);
    }
    const result = above(last!, after);
    for (let held = 0; held < RESULT_SECONDS * FPS; held++) yield { play, picture: result };
  }
}

/** The play's frames, left out or repeated to fall on the video's beat. There is at least one. */
async function* action(reel: Reel, { shown, slow }: Highlight) {
  const spans = shown.map(({ from, to }) => [reel.frameAt(from), reel.frameAt(to)] as const);
  const total = sum(spans.map(([from, to]) => to - from + 1));
  let read = 0;
  for (const [from, to] of spans) {
    let [due, before] = [1, reel.momentOf(from).time];
    for await (const frame of reel.frames(from, to)) {
      const isSlow = slow.some((stretch) => stretch.from <= frame.time && frame.time <= stretch.to);
      // A gap in the video is skipped, not held.
      due += Math.min(FPS / 2, (FPS * (frame.time - before)) / (isSlow ? SLOW_SPEED : 1));
      before = frame.time;
      read++;
      for (; due > 0.75; due--) yield { frame, share: read / total };
    }
  }
}

function fitted({ width, height }: { width: number; height: number }): { width: number; height: number } {
  const scale = Math.min(1, LARGEST.width / width, LARGEST.height / height);
  const even = (length: number): number => 2 * Math.max(1, Math.round((scale * length) / 2));
  return { width: even(width), height: even(height) };
}

async function painted(svg: string, width: number, height: number): Promise<Picture> {
  const grey = (samples: number): Uint8Array => new Uint8Array(samples).fill(128);
  const luma = width * height;
  return inked({ width, height, y: grey(luma), u: grey(luma / 4), v: grey(luma / 4) }, [await inkOf(svg)]);
}

function above(top: Picture, bottom: Picture): Picture {
  const plane = (name: 'y' | 'u' | 'v'): Uint8Array => Buffer.concat([top[name], bottom[name]]);
  return { width: top.width, height: top.height + bottom.height, y: plane('y'), u: plane('u'), v: plane('v') };
}
