import { openVideo, type VideoOptions } from './open-video.ts';
import { usualGap } from './pace.ts';

export interface Probe {
  /** Of the first frame, as displayed. */
  readonly width: number;
  readonly height: number;
  readonly frames: number;
  /** From the first frame to the last, in file time and in real time. */
  readonly seconds: number;
  readonly realSeconds: number;
  /** The usual rate in real time. A photo has none. */
  readonly fps: number | null;
  readonly framesAfterLoss: number;
}

/** Decodes a whole file, since headers are often wrong about its length. */
export async function probeVideo(path: string, options: VideoOptions = {}): Promise<Probe> {
  const times: number[] = [];
  const found = { width: 0, height: 0, seconds: 0, framesAfterLoss: 0 };
  for await (const { index, width, height, time, fileTime, afterLoss } of openVideo(path, options)) {
    if (index === 0) Object.assign(found, { width, height });
    if (afterLoss) found.framesAfterLoss++;
    found.seconds = fileTime;
    times.push(time);
  }
  const gap = usualGap(times);
  return { ...found, frames: times.length, realSeconds: times.at(-1)!, fps: gap ? 1 / gap : null };
}
