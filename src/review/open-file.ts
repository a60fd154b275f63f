import { existsSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { loadTable } from '../calibration/table-file.ts';
import { useTable } from '../game/files.ts';
import type { GameStore } from '../game/store.ts';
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
 * The game in which to review a file, which stays where it is. A file that has been opened before, and has not changed
 * since, comes back with its plays and overrules, unless an option says to read it another way.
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
  const isThisFile = ({ id, mode, started }: { id: string; mode: string; started: string }): boolean =>
    mode === 'recording' && store.read(id).setup.recording?.file === path && statSync(path).mtime < new Date(started);
  const earlier = afresh || calibration || toward || captureFps ? undefined : store.list().games.find(isThisFile);
  if (earlier) return { id: earlier.id, isRecording: true };

  const table = calibration === undefined ? undefined : await loadTable(calibration);
  using game = store.create({ mode: 'recording', recording: { file: path, name: basename(path), captureFps } });
  if (table) useTable(game, table);
  if (toward) game.enter([openingKickoff(kicking ?? 'home', toward)]);
  return { id: game.id, isRecording: true };
}
