import type { Camera } from '../calibration/camera.ts';
import type { Table } from '../calibration/table.ts';
import { toMm, type YardPoint } from '../calibration/units.ts';
import { announcement } from '../officiating/announcement.ts';
import type { Call } from '../officiating/call.ts';
import { callIn, type Report } from '../officiating/report.ts';
import { applyAll, type LonePlay, stateForPlay } from '../rules/index.ts';
import type { Frame } from '../video/frame.ts';
import { refereeFrames } from './referee.ts';
import { ScratchLog } from './scratch-log.ts';

export interface LoneRuling {
  /** One for each throw, kick or run, with its sentence. */
  readonly calls: readonly { readonly call: Call; readonly text: string }[];
  readonly notes: readonly string[];
  /** As registered to the clip. */
  readonly camera: Camera;
  /** All that the referee said and did not take back. */
  readonly reports: readonly Report[];
}

/** Rules on a clip as a game that starts at `play`, and gives the calls of that kind. `carrier` is where his base starts. */
export async function ruleLonePlay(
  table: Table,
  frames: AsyncIterable<Frame> | Iterable<Frame>,
  play: LonePlay & { readonly carrier?: YardPoint },
): Promise<LoneRuling> {
  let state = stateForPlay(play);
  const log = new ScratchLog(state);
  await refereeFrames(table, frames, log, { asGiven: true, carrier: play.carrier && toMm(table.field, play.carrier) });
  const calls = log.reports
    .flatMap((report) => callIn(report) ?? [])
    .map((call) => {
      const outcome = applyAll(state, call.events);
      if (outcome.ok) state = outcome.state;
      return { call, text: announcement(call, outcome.ok ? outcome.rulings[0] : undefined) };
    });
  const wanted = calls.filter(({ call }) => call.play === play.play);
  const instead = wanted.length > 0 ? [] : calls.map(({ call }) => `Seen instead: ${call.seen}.`);
  return {
    calls: wanted,
    notes: [...new Set(log.reports.flatMap((report) => (report.kind === 'note' ? [report.text] : []))), ...instead],
    reports: log.reports,
    camera: log.reports.find((report) => report.kind === 'figures')?.camera ?? table.camera,
  };
}
