import { dirname, join } from 'node:path';
import type { Table } from '../calibration/table.ts';
import { loadTable } from '../calibration/table-file.ts';
import { readFixture } from '../game/fixtures/fixture.ts';
import { type GameState, newGame } from '../rules/index.ts';
import { applyAll } from '../rules/sequence.ts';

const fixture = (name: string): string => join(import.meta.dirname, `../../fixtures/ray-traced/${name}.fixture.json`);

export const DEMO = join(import.meta.dirname, '../../fixtures/generated/demo.fixture.json');
export const DRIVE = fixture('classic/drive');
export const PLAYS = { '1080p60': fixture('tournament/pass-01'), '720p120': fixture('phone/pass-02') };

export interface Footage {
  readonly clip: string;
  readonly calibration: string;
  readonly table: Table;
  readonly state: GameState;
}

export async function footageOf(path: string): Promise<Footage> {
  const { clip, calibration, settings, before } = readFixture(path);
  const outcome = applyAll(newGame(settings), before);
  if (!outcome.ok) throw new Error(outcome.reason);
  const files = { clip: join(dirname(path), clip), calibration: join(dirname(path), calibration) };
  return { ...files, table: await loadTable(files.calibration), state: outcome.state };
}
