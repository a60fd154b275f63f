import type { Table } from '../calibration/table.ts';
import type { Footage } from '../game/log-format.ts';
import type { Report } from '../officiating/report.ts';
import { refereeFrames } from '../referee/referee.ts';
import { ScratchLog } from '../referee/scratch-log.ts';
import type { GameState } from '../rules/index.ts';
import type { Reel } from './reel.ts';

/** What the referee makes of one play's frames when the game stands as `state`. */
export async function ruleAgain(
  reel: Reel,
  table: Table,
  state: GameState,
  { from, to, carrier }: Footage,
): Promise<Report[]> {
  const log = new ScratchLog(state);
  await refereeFrames(table, reel.frames(from.frame, to.frame), log, { carrier });
  return log.reports;
}
