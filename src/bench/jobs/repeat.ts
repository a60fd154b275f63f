// Shows one referee the same play again and again, as one long recording with cuts.
import { Referee } from '../../officiating/referee.ts';
import { openVideo } from '../../video/files/open-video.ts';
import { footageOf } from '../footage.ts';

export interface Repeated {
  readonly videoSeconds: number;
  readonly calls: number;
}

const { clip, table, state } = await footageOf(process.argv[2]!);
const referee = await Referee.start(table, state, { unattended: true });
let [index, time, calls] = [0, 0, 0];
for (let round = 0; round < Number(process.argv[3]); round++) {
  const start = time;
  for await (const frame of openVideo(clip)) {
    const reports = await referee.see({ ...frame, index: index++, time: start + frame.time });
    calls += reports.filter(({ kind }) => kind === 'call').length;
    if (frame.index === 0) referee.brief(state);
    else time = start + frame.time + frame.time / frame.index;
  }
}
calls += (await referee.finish()).filter(({ kind }) => kind === 'call').length;
console.log(JSON.stringify({ videoSeconds: time, calls } satisfies Repeated));
