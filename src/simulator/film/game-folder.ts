// A filmed game as a folder: the video, the empty board, the true calibration, and the truth in game.json.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { saveTable } from '../../calibration/table-file.ts';
import { attacks, type GameState, toGo } from '../../rules/index.ts';
import { writeClip } from '../../video/clips/write-clip.ts';
import type { StagedGame } from '../game/stage-game.ts';
import type { Faults } from './faults.ts';
import { Film } from './film.ts';

const EMPTY_SECONDS = 1;

export function writeJson(path: string, value: object): void {
  const rounded = (_: string, part: unknown): unknown => (typeof part === 'number' ? Number(part.toFixed(3)) : part);
  writeFileSync(path, `${JSON.stringify(value, rounded, 2)}\n`);
}

/** As `refn game --json` gives it. The spot and the down mean something only when a down is next. */
function stateJson(state: GameState): object {
  const { possession, ballOn, down, score, next } = state;
  return { possession, ...(next === 'down' && { ballOn, down, toGo: toGo(state) }), score };
}

export async function writeGameFolder(folder: string, game: StagedGame, faults: Faults): Promise<void> {
  const { venue, timeline, start, plays } = game;
  const { field, camera, shutter } = venue;
  const film = new Film(venue);
  const measures = {
    'field-length': field.lengthMm,
    'field-width': field.widthMm,
    'camera-height': Math.round(camera.position.z),
    'goal-width': field.goal.widthMm,
    'crossbar-height': field.goal.crossbarMm,
  };
  mkdirSync(folder, { recursive: true });
  writeJson(join(folder, 'game.json'), {
    about: `A ray-traced game from seed ${venue.seed}`,
    faults,
    fps: shutter.fps,
    seconds: timeline.time,
    calibration: Object.entries(measures).flatMap(([name, mm]) => [`--${name}`, String(mm)]),
    args: ['--kicking', start.possession, '--toward', attacks(start)],
    plays: plays.map(({ plan: _, events: __, before: ___, after, ...play }) => ({ ...play, after: stateJson(after) })),
  });
  await saveTable(join(folder, 'true-calibration.json'), film.table);
  await writeClip(join(folder, 'empty-board.mp4'), film.emptyFrames(EMPTY_SECONDS, faults), 'viewing');
  await writeClip(join(folder, 'game.mp4'), film.frames(timeline, { faults }), 'viewing');
}
