import { existsSync, statSync } from 'node:fs';
import { loadTable } from '../calibration/table-file.ts';
import { recordingOf, useTable } from '../game/files.ts';
import { chaptersIn, filmedOn, movedTo, recordingAt } from '../game/keeping/recording.ts';
import type { SetupInput } from '../game/log-format.ts';
import type { GameStore } from '../game/store.ts';
import type { Summary } from '../game/summary.ts';
import { Refusal } from '../refusal.ts';
import { type Direction, openingKickoff, type Team } from '../rules/index.ts';
import { checkChapters, checkVideo } from '../video/files/open-video.ts';

export interface FileOptions {
  /** The chapters that follow the file, in order. */
  readonly later?: readonly string[];
  readonly calibration?: string;
  readonly kicking?: Team;
  readonly toward?: Direction;
  readonly captureFps?: number;
  readonly afresh?: boolean;
  /** The teams, the rules, the season and the date. */
  readonly start?: SetupInput;
}

/**
 * The game in which to review a file, or its chapters, which stay where they are. A video that has been opened before, even if it has
 * since been moved, comes back with its plays and overrules, unless an option says to read it another way.
 */
export async function gameToReview(
  store: GameStore,
  file: string,
  { calibration, kicking, toward, captureFps, afresh, start, later = [] }: FileOptions,
): Promise<{ id: string; isRecording: boolean }> {
  const files = [file, ...later];
  if (files.length === 1 && !existsSync(file) && store.has(file)) {
    if (start)
      throw new Refusal(`${file} has been started already. "refn games setup" changes its teams, rules or date.`);
    return { id: file, isRecording: store.read(file).setup.mode === 'recording' };
  }
  if (kicking && !toward) throw new Refusal('--kicking needs --toward, the end that the opening kickoff goes to.');
  await (files.length === 1
    ? checkVideo(file)
    : checkChapters(
        files.map((path) => ({ path, name: path })),
        captureFps,
      ));
  const given = recordingAt(files, captureFps);
  const chapters = chaptersIn(given);
  function isThisFile({ id, mode, started }: Summary): boolean {
    const recording = mode === 'recording' ? store.read(id).setup.recording : undefined;
    if (!recording || chaptersIn(recording).length !== chapters.length) return false;
    if (recording.fingerprint)
      return chaptersIn(recording).every((each, at) => each.fingerprint === chapters[at]!.fingerprint);
    return recording.file === given.file && statSync(file).mtime < new Date(started);
  }
  const earlier =
    afresh || start || calibration || toward || captureFps ? undefined : store.list().games.find(isThisFile);
  if (earlier) {
    if (!recordingOf(store.read(earlier.id))) {
      using game = store.open(earlier.id);
      game.update({ recording: movedTo(game.setup.recording!, (_, place) => chapters[place]!.file) });
    }
    return { id: earlier.id, isRecording: true };
  }

  const table = calibration === undefined ? undefined : await loadTable(calibration);
  using game = store.create(
    { ...start, date: start?.date ?? filmedOn(file), mode: 'recording', recording: given },
    (made) => {
      if (table) useTable(made, table);
      if (toward) made.enter([openingKickoff(kicking ?? 'home', toward)]);
    },
  );
  return { id: game.id, isRecording: true };
}
