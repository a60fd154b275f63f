import type { Table } from '../calibration/table.ts';
import type { Footage } from '../game/log-format.ts';
import { Referee } from '../officiating/referee.ts';
import type { Report } from '../officiating/report.ts';
import type { GameState } from '../rules/index.ts';
import type { Reel } from './reel.ts';

/** What the referee makes of one play's frames when the game stands as `state`. */
export async function ruleAgain(
  reel: Reel,
  table: Table,
  state: GameState,
  { from, to, carrier }: Footage,
): Promise<Report[]> {
  const referee = await Referee.start(table, state, { unattended: true, carrier });
  const reports: Report[] = [];
  for await (const frame of reel.frames(from.frame, to.frame)) reports.push(...(await referee.see(frame)));
  reports.push(...(await referee.finish()));
  const camera = reports.findLast(({ kind }) => kind === 'figures');
  return reports.filter((report) => report.kind !== 'figures' || report === camera);
}
