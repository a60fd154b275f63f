// A game's recording: one file, or several chapters.
import { statSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { Refusal } from '../../refusal.ts';
import { dayOf } from '../dates.ts';
import { RECORDING_FILE, type Setup } from '../log-format.ts';
import { fingerprintOf } from './fingerprint.ts';

type Recording = NonNullable<Setup['recording']>;
type Chapter = NonNullable<Recording['chapters']>[number];

export const chaptersIn = (recording: Recording): Chapter[] => [recording, ...(recording.chapters ?? [])];

/** What a chapter is called in a game's folder. `place` counts from 0. */
export function recordingName(file: string, place = 0): string {
  const stem = place === 0 ? 'recording' : `recording-${place + 1}`;
  const name = stem + extname(file).toLowerCase();
  return RECORDING_FILE.test(name) ? name : `${stem}.video`;
}

/** The same recording with each chapter at another path. */
export function movedTo(recording: Recording, pathOf: (file: string, place: number) => string): Recording {
  const chapters = recording.chapters?.map((chapter, at) => ({ ...chapter, file: pathOf(chapter.file, at + 1) }));
  return { ...recording, file: pathOf(recording.file, 0), ...(chapters && { chapters }) };
}

export function withChapter(recording: Recording, chapter: Chapter): Recording {
  const twin = chapter.fingerprint && chaptersIn(recording).find((each) => each.fingerprint === chapter.fingerprint);
  if (twin) throw new Refusal(`${chapter.name} is the same video as ${twin.name}. Give each chapter once.`);
  return { ...recording, chapters: [...(recording.chapters ?? []), chapter], ruled: undefined };
}

/** A recording of the user's own files, in order, which stay where they are. */
export function recordingAt(paths: readonly string[], captureFps?: number): Recording {
  const [first, ...later] = paths.map((path) => ({
    file: resolve(path),
    name: basename(path),
    fingerprint: fingerprintOf(path),
  }));
  return later.reduce(withChapter, { ...first!, captureFps } as Recording);
}

/** The day on which a video was last written, which is the best guess at when it was shot. */
export const filmedOn = (path: string): string =>
  dayOf(statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
