// The thread that does one long task on a video. `inWorker` is its other end.
import { parentPort, workerData } from 'node:worker_threads';
import type { Measurements } from '../../calibration/measurements.ts';
import type { Table } from '../../calibration/table.ts';
import type { Pixel } from '../../calibration/units.ts';
import type { PlayVideo } from '../../game/files.ts';
import type { Footage } from '../../game/log-format.ts';
import type { Observation } from '../../observations/observation.ts';
import { Refusal } from '../../refusal.ts';
import type { Plan } from '../../review/highlights/plan.ts';
import { Reel } from '../../review/reel.ts';
import type { Marked } from '../../review/ruling/marks.ts';
import type { Annotation, Pacing } from '../../review/share.ts';
import type { Frame } from '../../video/frame.ts';

type On<Input> = Input & { video: PlayVideo };

async function onVideo<Result>(video: PlayVideo, work: (reel: Reel) => Promise<Result>): Promise<Result> {
  const reel = await Reel.open(video, stop.signal);
  return work(reel).finally(() => reel.rest());
}

/** Each loads only what it needs: writing a clip takes no neural network. */
const TASKS = {
  async findTable({
    frames,
    measured,
    corners,
  }: {
    frames: Frame[];
    measured?: Measurements;
    corners?: readonly Pixel[];
  }) {
    const { calibrateInPlay } = await import('../../calibration/in-play.ts');
    const { table, warnings } = calibrateInPlay(frames, measured, corners);
    return { table, warnings };
  },
  async observePlay({ video, table, footage: { from, to } }: On<{ table: Table; footage: Footage }>) {
    const { observe } = await import('../../vision/vision.ts');
    return onVideo(video, async (reel) => {
      const observations: Observation[] = [];
      for await (const observation of observe(table, reel.frames(from.frame, to.frame))) observations.push(observation);
      return observations;
    });
  },
  async replayFixture(path: string) {
    return (await import('../../game/fixtures/replay.ts')).replayFixture(path);
  },
  async judgeMarked(marked: On<Marked>) {
    const { judgeMarked } = await import('../../review/ruling/marks.ts');
    return onVideo(marked.video, (reel) => judgeMarked(reel, marked));
  },
  async writeVideo({ video, path, annotation, pacing }: On<{ path: string; annotation: Annotation; pacing: Pacing }>) {
    const { writePlayVideo } = await import('../../review/share.ts');
    return onVideo(video, (reel) => writePlayVideo(path, reel, annotation, pacing));
  },
  /** `progress` is shared with the thread that asked. */
  async writeHighlights({ path, plan, progress }: { path: string; plan: Plan; progress: Float64Array }) {
    const { writeHighlights } = await import('../../review/highlights/write.ts');
    return writeHighlights(path, plan, { signal: stop.signal, onProgress: (share) => progress.fill(share) });
  },
};

export type Tasks = typeof TASKS;
export type Outcome = { value: unknown } | { refusal: string };

const port = parentPort!;
const stop = new AbortController();
const { task, input } = workerData as { task: keyof Tasks; input: never };
port.once('message', () => stop.abort());
try {
  port.postMessage({ value: await TASKS[task](input) } satisfies Outcome);
} catch (error) {
  if (error instanceof Refusal) port.postMessage({ refusal: error.message } satisfies Outcome);
  else if (!stop.signal.aborted) throw error;
}
port.close();
