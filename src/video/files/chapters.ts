// Action cameras and phones split a long recording into files. Their frames are numbered and timed as one video.
import { basename } from 'node:path';
import { Refusal } from '../../refusal.ts';
import type { Frame } from '../frame.ts';

export interface Chapter {
  readonly path: string;
  /** What messages call it. */
  readonly name: string;
}

export interface Chaptered {
  /** What messages call the first file, if not its path. */
  readonly name?: string | undefined;
  /** The paths of the files that follow it, in order. */
  readonly chapters?: readonly string[] | undefined;
}

export const chaptersOf = (path: string, { name, chapters = [] }: Chaptered): Chapter[] => [
  { path, name: name ?? path },
  ...chapters.map((later) => ({ path: later, name: name === undefined ? later : basename(later) })),
];

/** Where a chapter starts in the whole recording. */
export interface Join {
  readonly index: number;
  readonly fileTime: number;
}

export const START: Join = { index: 0, fileTime: 0 };
const LONE_FRAME_SECONDS = 1 / 30;

/** From the start of a chapter, its length in frames and the file times of its last two. */
export function joinAfter(join: Join, frames: number, last: number, beforeLast: number | undefined): Join {
  const gap = last - (beforeLast ?? last) || LONE_FRAME_SECONDS;
  return { index: join.index + frames, fileTime: join.fileTime + last + gap };
}

/** Nothing says how long the camera took to start a new file, so a chapter's first frame counts as after a loss. */
export function placed(frame: Frame, join: Join, pace: number): Frame {
  if (join.index === 0) return frame;
  const fileTime = join.fileTime + frame.fileTime;
  const moved = { ...frame, index: join.index + frame.index, fileTime, time: fileTime * pace };
  return frame.index === 0 ? { ...moved, afterLoss: true } : moved;
}

export interface Shape {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly pace: number;
}

/** Two files of one slow motion differ by less than this in the pace that is measured. */
const PACE_TOLERANCE = 0.05;

export function checkAlike([first, ...later]: readonly Shape[]): void {
  for (const { name, width, height, pace } of later) {
    const unlike = (what: string): Refusal =>
      new Refusal(`${name} is not a chapter of the same recording as ${first!.name}: ${what}. Open it on its own.`);
    if (width !== first!.width || height !== first!.height)
      throw unlike(`it is ${width}x${height}, not ${first!.width}x${first!.height}`);
    if (Math.abs(pace / first!.pace - 1) > PACE_TOLERANCE) throw unlike('it plays at another speed');
  }
}
