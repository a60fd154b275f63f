// The thread that does one long task on a video. `inWorker` is its other end.
import { parentPort, workerData } from 'node:worker_threads';
import type { Measurements } from '../../calibration/measurements.ts';
import type { Table } from '../../calibration/table.ts';
import type { PlayVideo } from '../../game/files.ts';
import type { Footage } from '../../game/log-format.ts';
import type { Observation } from '../../observations/observation.ts';
import { Refusal } from '../../refusal.ts';
import type { Plan } from '../../review/highlights/plan.ts';
import { Reel } from '../../review/reel.ts';
import type { Corners } from '../../review/ruling/find-table.ts';
import type { Marked } from '../../review/ruling/marks.ts';
import type { Annotation, Pacing } from '../../review/share.ts';

type On<Input> = Input & { video: PlayVideo };

/** Each loads only what it needs: writing a clip takes no neural network. */
const TASKS = {
  async findTable(reel: Reel, { measured, corners }: On<{ measured?: Measurements; corners?: Corners }>) {
    return (await import('../../review/ruling/find-table.ts')).findTable(reel, measured, corners);
  },
  async observePlay(reel: Reel, { table, footage: { from, to } }: On<{ table: Table; footage: Footage }>) {
    const { observe } = await import('../../vision/vision.ts');
    const observations: Observation[] = [];
    for await (const observation of observe(table, reel.frames(from.frame, to.frame))) observations.push(observation);
    return observations;
  },
  async replayFixture(_: Reel, { path }: On<{ path: string }>) {
    return (await import('../../game/fixtures/replay.ts')).replayFixture(path);
  },
  async judgeMarked(reel: Reel, marked: On<Marked>) {
    return (await import('../../review/ruling/marks.ts')).judgeMarked(reel, marked);
  },
  async writeVideo(
    reel: Reel,
    { path, annotation, pacing }: On<{ path: string; annotation: Annotation; pacing: Pacing }>,
  ) {
    return (await import('../../review/share.ts')).writePlayVideo(path, reel, annotation, pacing);
  },
  /** `progress` is shared with the thread that asked. */
  async writeHighlights(
    reel: Reel,
    { path, plan, progress }: On<{ path: string; plan: Plan; progress: Float64Array }>,
  ) {
    const making = { reel, signal: stop.signal, onProgress: (share: number) => progress.fill(share) };
    return (await import('../../review/highlights/write.ts')).writeHighlights(path, plan, making);
  },
};

export type Tasks = typeof TASKS;
export type Outcome = { value: unknown } | { refusal: string };

const port = parentPort!;
const stop = new AbortController();
const { task, input } = workerData as { task: keyof Tasks; input: On<unknown> };
port.once('message', () => stop.abort());
try {
  const reel = await Reel.open(input.video, stop.signal);
  port.postMessage({ value: await TASKS[task](reel, input as never).finally(() => reel.rest()) } satisfies Outcome);
} catch (error) {
  if (error instanceof Refusal) port.postMessage({ refusal: error.message } satisfies Outcome);
  else if (!stop.signal.aborted) throw error;
}
port.close();
