// The thread that decodes frames and turns them into observations. `Analysis` is its other end.
import { on } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { Refusal } from '../../refusal.ts';
import { ChunkDecoder } from '../../video/ffmpeg/chunk-decoder.ts';
import { openVideo } from '../../video/files/open-video.ts';
import { Recording } from '../../video/files/recording.ts';
import type { Frame } from '../../video/frame.ts';
import { Vision } from '../../vision/vision.ts';
import type { FileSource, FromWorker, Job, ToWorker } from './messages.ts';
import { Previews } from './previews.ts';

const PROGRESS_STEP = 0.002;

const port = parentPort!;
const job = workerData as Job;
const send = (message: FromWorker): void => port.postMessage(message);
const previews = new Previews((jpeg) => send({ kind: 'preview', jpeg }));

let isStopping = false;
port.on('message', (order: ToWorker) => {
  if (order.kind === 'stop') isStopping = true;
  if (order.kind === 'previews') previews.wanted = order.wanted;
});
const inbox = job.file ? [] : (on(port, 'message') as AsyncIterable<[ToWorker]>);

async function* liveFrames(): AsyncGenerator<Frame> {
  const decoder = new ChunkDecoder();
  let thinned = 0;
  try {
    for await (const [order] of inbox) {
      if (isStopping) return;
      if (order.kind !== 'chunk') continue;
      if (order.afterDrop) decoder.skip();
      thinned += order.thinned;
      // A play's clip has every frame, and calls must number them as it does.
      for (const frame of decoder.decode(order.chunk)) yield { ...frame, index: frame.index + thinned };
      send({ kind: 'chunk-done' });
    }
  } finally {
    decoder.close();
  }
}

async function* fileFrames({ path, from, paced, ...file }: FileSource): AsyncGenerator<Frame> {
  let told = 0;
  const onProgress = (share: number): void => {
    if (share - told < PROGRESS_STEP) return;
    told = share;
    send({ kind: 'progress', share });
  };
  const onWarning = (text: string): void => send({ kind: 'warning', text });
  const options = { ...file, lends: true, onWarning, onProgress };
  const frames = from ? (await Recording.open(path, options)).frames(from) : openVideo(path, options);
  let startMs: number | undefined;
  for await (const frame of frames) {
    startMs ??= performance.now() - frame.time * 1000;
    const earlyMs = paced ? startMs + frame.time * 1000 - performance.now() : 0;
    if (earlyMs > 0) await pause(earlyMs);
    if (isStopping) return;
    yield frame;
  }
}

async function watch(): Promise<void> {
  const until = job.file?.until;
  const vision = await Vision.start(job.table, { isLive: !job.file || job.file.paced, isPart: until !== undefined });
  let moment = { frame: 0, time: 0 };
  for await (const frame of job.file ? fileFrames(job.file) : liveFrames()) {
    if (until !== undefined && frame.time > until) return send({ kind: 'ended' });
    moment = { frame: frame.index, time: frame.time };
    const observations = vision.see(frame);
    if (observations.length > 0 || !job.isSparing) send({ kind: 'seen', moment, observations });
    previews.offer(frame);
  }
  if (isStopping) return;
  send({ kind: 'seen', moment, observations: vision.finish() });
  send({ kind: 'ended' });
}

try {
  await watch();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  send({ kind: 'refused', cause: error.message });
}
port.close();
