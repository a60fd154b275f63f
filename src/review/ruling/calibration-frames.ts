import type { Pixel } from '../../calibration/units.ts';
import { Refusal } from '../../refusal.ts';
import type { Frame } from '../../video/frame.ts';
import type { Reel } from '../reel.ts';

/** Enough moments for most of the board to be uncovered in some of them. */
const CALIBRATION_FRAMES = 15;

/** Corners given by a person, and the frame that they were given on. */
export interface Corners {
  readonly frame: number;
  readonly pixels: readonly Pixel[];
}

async function frameOf(reel: Reel, index: number): Promise<Frame> {
  for await (const frame of reel.frames(index, index)) return frame;
  throw new Refusal(`There is no frame ${index} in this recording.`);
}

/** The frames to calibrate from, all of one size. The first is the one that any corners were given on. */
export async function calibrationFrames(reel: Reel, corners?: Corners): Promise<Frame[]> {
  const { first, last } = reel.facts;
  const spread = Array.from({ length: CALIBRATION_FRAMES }, (_, at) =>
    Math.round(first + ((last - first) * at) / (CALIBRATION_FRAMES - 1)),
  );
  const frames: Frame[] = [];
  for (const index of new Set([corners?.frame ?? first, ...spread])) frames.push(await frameOf(reel, index));
  return frames.filter(({ width, height }) => width === frames[0]!.width && height === frames[0]!.height);
}
