import { statSync } from 'node:fs';
import { sum } from '../../maths/statistics.ts';
import { Refusal } from '../../refusal.ts';
import type { Frame } from '../frame.ts';
import {
  type Chapter,
  type Chaptered,
  chaptersOf,
  checkAlike,
  joinAfter,
  placed,
  type Shape,
  START,
} from './chapters.ts';
import { isCutOff } from './cut-off.ts';
import { mediaKind } from './media-kind.ts';
import { isLoss, paceOf } from './pace.ts';
import { showings } from './showings.ts';
import { VideoTrack } from './track.ts';
import { Warnings } from './warnings.ts';

export interface VideoOptions extends Chaptered {
  /** The rate at which slow motion was shot. It overrides the file's own tag. */
  readonly captureFps?: number | undefined;
  /** Gives every frame in the same memory, for a caller that never looks at one again after asking for the next. */
  readonly lends?: boolean;
  readonly onWarning?: ((message: string) => void) | undefined;
  /** Told, with each frame, what share of the file has been read. */
  readonly onProgress?: ((share: number) => void) | undefined;
}

export const noFrames = (name: string): Refusal =>
  new Refusal(`${name} has no frame that can be decoded. Copy it from the camera again, or save it as MP4.`);

/** Streams a video's frames as displayed. A photo is a video of one frame. Leaving the loop closes the file. */
export async function* openVideo(path: string, options: VideoOptions = {}): AsyncGenerator<Frame, void> {
  const chapters = chaptersOf(path, options);
  if (chapters.length === 1) return yield* readFile(chapters[0]!, options);
  // A bad last chapter should not be found only after an hour's work on the others.
  const pace = await checkChapters(chapters, options.captureFps);
  const sizes = chapters.map((chapter) => statSync(chapter.path).size);
  let join = START;
  for (const [at, chapter] of chapters.entries()) {
    const onProgress = (share: number): void =>
      options.onProgress?.((sum(sizes.slice(0, at)) + share * sizes[at]!) / sum(sizes));
    let [frames, last, beforeLast] = [0, 0, 0];
    for await (const frame of readFile(chapter, { ...options, onProgress })) {
      [frames, last, beforeLast] = [frames + 1, frame.fileTime, last];
      yield placed(frame, join, pace);
    }
    join = joinAfter(join, frames, last, beforeLast);
  }
}

/** Refuses files that are not parts of one recording. Returns its pace. */
export async function checkChapters(chapters: readonly Chapter[], captureFps?: number): Promise<number> {
  const shapes: Shape[] = [];
  for (const { path, name } of chapters) {
    if ((await mediaKind(path, name)) === 'photo') throw new Refusal(`${name} is a photo, not a chapter of a video.`);
    const { width, height } = await checkVideo(path, name);
    const track = await VideoTrack.open(path, name);
    shapes.push({ name, width, height, pace: await paceOf(track, captureFps).finally(() => track.close()) });
  }
  checkAlike(shapes);
  return shapes[0]!.pace;
}

async function* readFile({ path, name }: Chapter, options: VideoOptions): AsyncGenerator<Frame, void> {
  const { captureFps, onWarning, onProgress } = options;
  if ((await mediaKind(path, name)) === 'photo') {
    const { readPhoto } = await import('../pictures/photo.ts');
    yield { ...(await readPhoto(path, name)), index: 0, fileTime: 0, time: 0 };
    return;
  }
  const track = await VideoTrack.open(path, name);
  const warnings = new Warnings(name, onWarning);
  try {
    const pace = await paceOf(track, captureFps);
    const { size } = statSync(path);
    let start: number | undefined;
    let last: Frame | undefined;
    let gapBefore = 0;
    for await (const { stamp, damaged, picture } of showings(track, options.lends)) {
      start ??= stamp;
      const fileTime = stamp - start;
      const time = fileTime * pace;
      const gap = time - (last?.time ?? 0);
      const timed = { ...picture(), index: last ? last.index + 1 : 0, fileTime, time };
      const frame = damaged || isLoss(gap, gapBefore) ? { ...timed, afterLoss: true } : timed;
      warnings.check(frame, damaged);
      [last, gapBefore] = [frame, gap];
      onProgress?.(track.bytesRead / size);
      yield frame;
    }
    if (!last) throw noFrames(name);
    if (track.brokeOff || (await isCutOff(path))) warnings.cutOff();
  } finally {
    track.close();
  }
}

/** Refuses a file that does not give a first frame. */
export async function checkVideo(path: string, name = path): Promise<Frame> {
  for await (const first of readFile({ path, name }, {})) return first;
  throw noFrames(name);
}
