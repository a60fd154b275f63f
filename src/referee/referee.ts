import type { Rig, Table } from '../calibration/table.ts';
import type { Observation } from '../observations/observation.ts';
import { type Input, type Officiating, type Opening, officiate, opening } from '../officiating/officiate.ts';
import type { Report } from '../officiating/report.ts';
import type { Notice, Tap } from '../officiating/tap.ts';
import type { GameState } from '../rules/index.ts';
import type { Frame } from '../video/frame.ts';
import { observe } from '../vision/vision.ts';

/** The one game: the referee reads how it stands before every step, and hands it each report. */
export interface Log {
  readonly state: GameState;
  record(report: Report): unknown;
}

/** Officiates beside a log. Every ruling goes through here: a clip, a recording, a fixture and the live table. */
export class Referee {
  readonly #log: Log;
  #officiating: Officiating;

  constructor(rig: Rig, log: Log, options?: Opening) {
    this.#log = log;
    this.#officiating = opening(rig, options);
  }

  /** Returns the reports, which the log has by then. */
  observe(observation: Observation): Report[] {
    return this.#take(observation);
  }

  tell(tap: Tap | Notice): Report[] {
    return this.#take({ kind: 'tap', tap });
  }

  #take(input: Input): Report[] {
    const { officiating, reports } = officiate(this.#log.state, this.#officiating, input);
    this.#officiating = officiating;
    for (const report of reports) this.#log.record(report);
    return reports;
  }
}

/** Referees some frames to their end, with nobody there to answer. Refuses if the field is never in them. */
export async function refereeFrames(
  table: Table,
  frames: AsyncIterable<Frame> | Iterable<Frame>,
  log: Log,
  options?: Opening,
): Promise<void> {
  const referee = new Referee(table, log, { ...options, unattended: true });
  for await (const observation of observe(table, frames)) referee.observe(observation);
}
