// Plays a fixture at its real speed to the live referee's worker, and times each call from its deciding moment.
import { Referee } from '../../referee/referee.ts';
import { ScratchLog } from '../../referee/scratch-log.ts';
import { Analysis } from '../../server/analysis/analysis.ts';
import { footageOf } from '../footage.ts';

/** In seconds. */
export interface Delays {
  readonly whistles: number[];
  readonly hits: number[];
  /** From where the ball first landed, though it could roll into a receiver until it stops. */
  readonly misses: number[];
}

const { clip, table, state } = await footageOf(process.argv[2]!);
const heard: { what: keyof Delays; decided: number; at: number }[] = [];
/** When the video's first frame was due, by the frame that was studied soonest. */
let zero = Infinity;
let whistled = 0;

await new Promise<void>((onEnd, onFail) => {
  const referee = new Referee(table, new ScratchLog(state));
  new Analysis(
    { table, file: { path: clip, paced: true } },
    {
      onEnd,
      onFail,
      onSeen: ({ time }, observations) => {
        zero = Math.min(zero, performance.now() / 1000 - time);
        const reports = observations.flatMap((observation) => referee.observe(observation));
        const now = performance.now() / 1000;
        for (const report of reports) {
          if (report.kind === 'whistle') whistled = now;
          if (report.kind !== 'call') continue;
          const { play, time: decided, evidence } = report.call;
          if (play === 'run') heard.push({ what: 'whistles', decided, at: whistled });
          if (play === 'pass') heard.push({ what: evidence.involved.length > 0 ? 'hits' : 'misses', decided, at: now });
        }
      },
    },
  );
});
const delays: Delays = { whistles: [], hits: [], misses: [] };
for (const { what, decided, at } of heard) delays[what].push(at - zero - decided);
console.log(JSON.stringify(delays));
