import { existsSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { loadTable } from '../calibration/table-file.ts';
import { recordingOf, useTable } from '../game/files.ts';
import { fingerprintOf } from '../game/keeping/fingerprint.ts';
import type { GameStore } from '../game/store.ts';
import type { Summary } from '../game/summary.ts';
import { Refusal } from '../refusal.ts';
import { type Direction, openingKickoff, type Team } from '../rules/index.ts';
import { checkVideo } from '../video/files/open-video.ts';

export interface FileOptions {
  readonly calibration?: string;
  readonly kicking?: Team;
  readonly toward?: Direction;
  readonly captureFps?: number;
  readonly afresh?: boolean;
}

/**
 * The game in which to review a file, which stays where it is. A video that has been opened before, even if it has
 * since been moved, comes back with its plays and overrules, unless an option says to read it another way.
 */
export async function gameToReview(
  store: GameStore,
  file: string,
  { calibration, kicking, toward, captureFps, afresh }: FileOptions,
): Promise<{ id: string; isRecording: boolean }> {
  if (!existsSync(file) && store.has(file))
    return { id: file, isRecording: store.read(file).setup.mode === 'recording' };
  if (kicking && !toward) throw new Refusal('--kicking needs --toward, the end that the opening kickoff goes to.');
  await checkVideo(file);
  const path = resolve(file);
  const fingerprint = fingerprintOf(path);
  function isThisFile({ id, mode, started }: Summary): boolean {
    const recording = mode === 'recording' ? store.read(id).setup.recording : undefined;
    if (recording?.fingerprint) return recording.fingerprint === fingerprint;
    return recording?.file === path && statSync(path).mtime < new Date(started);
  }
  const earlier = afresh || calibration || toward || captureFps ? undefined : store.list().games.find(isThisFile);
  if (earlier) {
    if (!recordingOf(store.read(earlier.id))) {
      using game = store.open(earlier.id);
      game.update({ recording: { ...game.setup.recording, file: path } });
    }
    return { id: earlier.id, isRecording: true };
  }

  const table = calibration === undefined ? undefined : await loadTable(calibration);
  const recording = { file: path, name: basename(path), captureFps, fingerprint };
  using game = store.create({ mode: 'recording', recording }, (made) => {
    if (table) useTable(made, table);
    if (toward) made.enter([openingKickoff(kicking ?? 'home', toward)]);
  });
  return { id: game.id, isRecording: true };
}
