import type { Camera } from '../calibration/camera.ts';
import type { Table } from '../calibration/table.ts';
import { toMm, type YardPoint } from '../calibration/units.ts';
import { type LonePlay, stateForPlay } from '../rules/index.ts';
import { applyAll } from '../rules/sequence.ts';
import type { Frame } from '../video/frame.ts';
import { announcement } from './announcement.ts';
import type { Call } from './call.ts';
import { Referee } from './referee.ts';
import type { Report } from './report.ts';

export interface LoneRuling {
  /** One for each throw, kick or run, with its sentence. */
  readonly calls: readonly { readonly call: Call; readonly text: string }[];
  readonly notes: readonly string[];
  /** As registered to the clip. */
  readonly camera: Camera;
}

/** Rules on a clip of one play, outside any game. `carrier` is where his base starts. */
export async function ruleLonePlay(
  table: Table,
  frames: AsyncIterable<Frame> | Iterable<Frame>,
  play: LonePlay & { readonly carrier?: YardPoint },
): Promise<LoneRuling> {
  let state = stateForPlay(play);
  const carrier = play.carrier && toMm(table.field, play.carrier);
  const referee = await Referee.start(table, state, { only: play.play, carrier });
  const ruled = { calls: [] as LoneRuling['calls'][number][], notes: [] as string[], camera: table.camera };
  const hear = (report: Report): void => {
    if (report.kind === 'figures') ruled.camera = report.camera;
    if (report.kind === 'note' && !ruled.notes.includes(report.text)) ruled.notes.push(report.text);
    const call = report.kind === 'call' ? report.call : report.kind === 'question' && report.question.call;
    if (!call) return;
    const outcome = applyAll(state, call.events);
    if (outcome.ok) state = outcome.state;
    ruled.calls.push({ call, text: announcement(call, outcome.ok ? outcome.rulings[0] : undefined) });
  };
  for await (const frame of frames) (await referee.see(frame)).forEach(hear);
  (await referee.finish()).forEach(hear);
  return ruled;
}
