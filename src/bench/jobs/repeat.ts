// Shows one referee the same play again and again, as one long recording with cuts.
import { refereeFrames } from '../../referee/referee.ts';
import { openVideo } from '../../video/files/open-video.ts';
import type { Frame } from '../../video/frame.ts';
import { footageOf } from '../footage.ts';

export interface Repeated {
  readonly videoSeconds: number;
  readonly calls: number;
}

const { clip, table, state } = await footageOf(process.argv[2]!);
let [index, time, calls] = [0, 0, 0];

async function* repeated(): AsyncGenerator<Frame> {
  for (let round = 0; round < Number(process.argv[3]); round++) {
    const start = time;
    for await (const frame of openVideo(clip, { lends: true })) {
      yield { ...frame, index: index++, time: start + frame.time };
      if (frame.index > 0) time = start + frame.time + frame.time / frame.index;
    }
  }
}

// The log keeps nothing, so every showing starts from the same state.
await refereeFrames(table, repeated(), { state, record: ({ kind }) => (calls += Number(kind === 'call')) });
console.log(JSON.stringify({ videoSeconds: time, calls } satisfies Repeated));
