// The files that lie beside a game's log: calibrations and clips.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Table } from '../calibration/table.ts';
import { formatTable, loadTable } from '../calibration/table-file.ts';
import { discard, onDisk, writeWhole } from '../journal/disk.ts';
import { sum } from '../maths/statistics.ts';
import { Refusal } from '../refusal.ts';
import type { Recording } from '../video/files/recording.ts';
import type { Game } from './game.ts';
import { fingerprintOf } from './keeping/fingerprint.ts';
import { chaptersIn } from './keeping/recording.ts';
import { CLIP_FILE, type Moment, OBSERVATIONS_FOLDER, RECORDING_FILE } from './log-format.ts';
import { calibrationOf, type Play } from './play.ts';

export const calibrationName = (content: string | Buffer): string =>
  `calibrations/${createHash('sha256').update(content).digest('hex').slice(0, 12)}.json`;

/** Keeps a copy of the calibration with the game. Plays from now on are marked as ruled with it. */
export function useTable(game: Game, table: Table): void {
  const text = formatTable(table);
  const calibration = calibrationName(text);
  writeWhole(game.pathOf(calibration), text);
  if (game.setup.calibration !== calibration) game.update({ calibration });
}

/** The table that a play was ruled with or, without a play, the one in use. */
export async function tableOf(game: Game, play?: Play): Promise<Table> {
  const file = play ? calibrationOf(game, play) : game.setup.calibration;
  if (!file) throw new Refusal('This game has no calibration: it was kept without a camera.');
  return loadTable(game.pathOf(file));
}

/** Where to write a play's clip. A new clip gets a new name, since Windows cannot replace a file that is being shown. */
export function clipPath(game: Game, playId: number, extension = 'mp4'): string {
  onDisk('make a folder for clips', () => mkdirSync(game.pathOf('clips'), { recursive: true }));
  return game.pathOf(`clips/play-${playId}${game.play(playId).clip ? `-${game.revision}` : ''}.${extension}`);
}

/** Call this once the clip at `clipPath` is written. `first` is the frame that it starts with. */
export function attachClip(game: Game, playId: number, path: string, first: Moment): void {
  const old = game.play(playId).clip?.file;
  game.setClip(playId, { file: `clips/${basename(path)}`, first });
  // One that is still open stays until the game is pruned.
  if (old && !game.plays.some(({ clip }) => clip?.file === old)) discard(game.pathOf(old));
}

/** A video that holds a play. Its frame `n` is frame `first.frame + n` in the play's calls and footage. */
export interface PlayVideo {
  readonly path: string;
  readonly chapters?: readonly string[];
  readonly first: Moment;
  readonly captureFps?: number;
}

/** The first chapter whose file has gone, or is now another video. */
function lostChapter(game: Game): { file: string; name?: string } | undefined {
  return (game.setup.recording ? chaptersIn(game.setup.recording) : []).find(({ file, fingerprint }) => {
    const found = fingerprintOf(game.pathOf(file));
    return found === undefined || found !== (fingerprint ?? found);
  });
}

/** The game's recording, unless any of it is lost. */
export function recordingOf(game: Game): PlayVideo | undefined {
  const { recording } = game.setup;
  if (!recording || lostChapter(game)) return undefined;
  const chapters = recording.chapters?.map(({ file }) => game.pathOf(file));
  return {
    path: game.pathOf(recording.file),
    chapters,
    captureFps: recording.captureFps,
    first: { frame: 0, time: 0 },
  };
}

/** What has become of a recording that cannot be shown. */
export function recordingLoss(game: Game): string | undefined {
  const lost = lostChapter(game);
  if (!lost) return undefined;
  const name = lost.name ?? 'The recording';
  return existsSync(game.pathOf(lost.file))
    ? `${name} is no longer the video that these calls were made on.`
    : `${name} has been moved or deleted.`;
}

/** The play's own clip, or else the game's recording; `undefined` if it has neither, or the file has gone. */
export function videoOf(game: Game, { clip, footage }: Play): PlayVideo | undefined {
  if (clip && existsSync(game.pathOf(clip.file))) return { path: game.pathOf(clip.file), first: clip.first };
  return footage && recordingOf(game);
}

/** The frame of a play's video that shows a moment. It goes by time, since a live clip may lack some frames. */
export const frameAt = (recording: Recording, { first }: PlayVideo, time: number): number =>
  recording.indexAt((time - first.time) / recording.pace);

/** Every clip in the folder, with those of plays since removed. */
export function clipFiles(game: Game): string[] {
  const names = existsSync(game.pathOf('clips')) ? readdirSync(game.pathOf('clips')) : [];
  return names.map((name) => `clips/${name}`).filter((file) => CLIP_FILE.test(file));
}

export interface Pruned {
  readonly clips: number;
  readonly bytes: number;
}

/** Plays that may yet be argued over. */
const isDisputed = ({ entries }: Play): boolean =>
  entries.some(({ call, question, overruled }) => call?.doubt || question?.open || overruled);

/**
 * Deletes a game's video and keeps its log. Doubtful and overruled plays keep theirs unless `all` is set. A recording
 * outside the game's folder is the user's own file, and is never deleted; nor is one that is not yet ruled to its end.
 */
export function pruneClips(game: Game, { all = false, dryRun = false } = {}): Pruned {
  const kept = all ? [] : game.plays.filter(isDisputed);
  const files = clipFiles(game).filter((file) => !kept.some(({ clip }) => clip?.file === file));
  const { recording, mode } = game.setup;
  const isJudged = recording && (recording.ruled || mode !== 'recording');
  if (isJudged && kept.every(({ clip }) => clip))
    files.push(...chaptersIn(recording).flatMap(({ file }) => (RECORDING_FILE.test(file) ? file : [])));
  const sizes = files.flatMap((file) => statSync(game.pathOf(file), { throwIfNoEntry: false })?.size ?? []);
  if (!dryRun) {
    // The files go first: on a full disk, that is what makes room for the entries.
    onDisk('delete clips', () => {
      for (const file of files) rmSync(game.pathOf(file), { force: true });
    });
    if (files.length > 0) discard(game.pathOf(OBSERVATIONS_FOLDER));
    for (const { id, clip } of game.plays) if (clip && files.includes(clip.file)) game.setClip(id, null);
  }
  return { clips: sizes.length, bytes: sum(sizes) };
}
