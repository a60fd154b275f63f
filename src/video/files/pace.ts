import { Refusal } from '../../refusal.ts';
import { VideoTrack } from './track.ts';

/** Enough frames to see past a camera's uneven start, and to average away times rounded to the millisecond. */
const SAMPLE_PACKETS = 120;
/** Phones tag every recording with its rate. It is slow motion or time-lapse only when the timing is this far off. */
const RETIMED_RATIO = 1.5;
const CAPTURE_TAG = 'com.android.capture.fps';

/** The usual time between frames: the mean of the gaps near the median, which leaves out dropped frames. */
export function usualGap(stamps: readonly number[]): number | undefined {
  const gaps = stamps.slice(1).map((stamp, at) => stamp - stamps[at]!);
  const sorted = gaps.filter((gap) => gap > 0).sort((a, b) => a - b);
  const middle = sorted[(sorted.length - 1) >> 1];
  if (middle === undefined) return undefined;
  const usual = sorted.filter((gap) => Math.abs(gap - middle) < middle / 2);
  return usual.reduce((sum, gap) => sum + gap) / usual.length;
}

/** Real seconds for each second of file time: 1/8 for video shot at 240 fps and timed at 30. */
export async function paceOf(track: VideoTrack, captureFps: number | undefined): Promise<number> {
  if (captureFps !== undefined && !(captureFps > 0 && Number.isFinite(captureFps)))
    throw new Refusal('The capture rate must be a number of frames a second above 0, such as 240.');
  const tagged = Number(track.container.format.metadata?.get(CAPTURE_TAG));
  const fps = captureFps ?? tagged;
  if (!(fps > 0 && Number.isFinite(fps))) return 1;
  const gap = usualGap(await firstStamps(track));
  if (gap === undefined) return 1;
  const pace = 1 / (fps * gap);
  return captureFps !== undefined || Math.max(pace, 1 / pace) > RETIMED_RATIO ? pace : 1;
}

async function firstStamps({ path, name }: VideoTrack): Promise<number[]> {
  const track = await VideoTrack.open(path, name);
  const stamps: number[] = [];
  for (let entry = track.read(); entry && stamps.length < SAMPLE_PACKETS; entry = track.read())
    if (entry.shown) stamps.push(entry.stamp);
  track.close();
  return stamps.sort((a, b) => a - b);
}

/** Phones drop a frame or two in ordinary use, and the times show it. A stop this long means that video is missing. */
const LOSS_SECONDS = 0.25;
const LOSS_FRAMES = 8;

/** Whether `gap` real seconds between two frames is a loss, given the gap before it. */
export const isLoss = (gap: number, gapBefore: number): boolean =>
  gap > LOSS_SECONDS && gapBefore > 0 && gap > LOSS_FRAMES * gapBefore;
