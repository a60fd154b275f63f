import { setImmediate } from 'node:timers/promises';
import type { Rig } from '../../calibration/table.ts';
import type { Point } from '../../calibration/units.ts';
import type { Observation } from '../../observations/observation.ts';
import type { Report } from '../../officiating/report.ts';
import { Referee } from '../../referee/referee.ts';
import { ScratchLog } from '../../referee/scratch-log.ts';
import type { GameState } from '../../rules/index.ts';

/** What the referee makes of one play's observations when the game stands as `state`. */
export async function ruleAgain(
  observations: readonly Observation[],
  rig: Rig,
  state: GameState,
  carrier?: Point,
): Promise<Report[]> {
  const log = new ScratchLog(state);
  const referee = new Referee(rig, log, { carrier, unattended: true });
  for (const observation of observations) {
    referee.observe(observation);
    // Somebody may be stepping through frames on this server meanwhile.
    await setImmediate();
  }
  return log.reports;
}
