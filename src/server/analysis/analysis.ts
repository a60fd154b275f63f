import { Worker } from 'node:worker_threads';
import type { Moment } from '../../game/log-format.ts';
import type { Observation } from '../../observations/observation.ts';
import type { Chunk } from '../../video/chunk.ts';
import { Backlog } from './backlog.ts';
import type { FromWorker, Job, ToWorker } from './messages.ts';

export interface AnalysisListener {
  /** After each frame. */
  onSeen(moment: Moment, observations: readonly Observation[]): void;
  /** The file has been studied to its end. */
  onEnd?(): void;
  /** Nothing more will come. `cause` is one line for a person. */
  onFail(cause: string): void;
  onWarning?(text: string): void;
  /** What share of a file has been read, if it is read from its start. */
  onProgress?(share: number): void;
  onPreview?(jpeg: Uint8Array): void;
}

/** Always the built file, since a worker cannot load TypeScript when tests run this one from its source. */
const WORKER = new URL('../../../dist/server/analysis/worker.js', import.meta.url);
/** A worker is asked to stop, so that it frees its decoder. One that has hung is then ended. */
const STOP_GRACE_MS = 10_000;

/** Vision, at work in a thread of its own so that the server stays free to answer. */
export class Analysis {
  readonly #worker: Worker;
  readonly #listener: AnalysisListener;
  readonly #backlog = new Backlog((delivery) => this.#send({ kind: 'chunk', ...delivery }));
  readonly #exited: Promise<unknown>;
  #latestTime = -Infinity;
  #isOver = false;

  constructor(job: Job, listener: AnalysisListener) {
    this.#listener = listener;
    this.#worker = new Worker(WORKER, { workerData: job });
    this.#worker.on('message', (message: FromWorker) => this.#isOver || this.#receive(message));
    this.#worker.on('error', (error) => {
      console.error(error);
      this.#fail(`The referee stopped with an error (${error.message}).`);
    });
    this.#exited = new Promise((resolve) => this.#worker.on('exit', resolve));
    this.#exited.then(() => this.#fail('The referee stopped unexpectedly.'));
  }

  /** How much live video is waiting to be studied. */
  get secondsBehind(): number {
    return this.#backlog.seconds;
  }

  /** The time of the newest frame, studied or not. */
  get latestTime(): number {
    return this.#latestTime;
  }

  push(chunk: Chunk): void {
    this.#latestTime = chunk.time;
    if (!this.#backlog.add(chunk))
      this.#listener.onWarning?.(
        'This machine fell too far behind the camera, so some video was skipped. Check the last play, and close other programs.',
      );
  }

  /** Between plays, a machine that is behind may catch up on fewer frames. */
  setBetweenPlays(isBetween: boolean): void {
    this.#backlog.mayThin = isBetween;
  }

  wantPreviews(wanted: boolean): void {
    this.#send({ kind: 'previews', wanted });
  }

  /** The listener hears nothing after this is called. */
  async stop(): Promise<void> {
    this.#isOver = true;
    this.#send({ kind: 'stop' });
    const grace = setTimeout(() => this.#worker.terminate(), STOP_GRACE_MS);
    await this.#exited;
    clearTimeout(grace);
  }

  #send(message: ToWorker): void {
    this.#worker.postMessage(message);
  }

  #receive(message: FromWorker): void {
    if (message.kind === 'seen') {
      this.#latestTime = Math.max(this.#latestTime, message.moment.time);
      this.#listener.onSeen(message.moment, message.observations);
    }
    if (message.kind === 'preview') this.#listener.onPreview?.(message.jpeg);
    if (message.kind === 'progress') this.#listener.onProgress?.(message.share);
    if (message.kind === 'warning') this.#listener.onWarning?.(message.text);
    if (message.kind === 'refused') this.#fail(message.cause);
    if (message.kind === 'chunk-done') this.#backlog.done();
    if (message.kind === 'ended') {
      this.#isOver = true;
      this.#listener.onEnd?.();
    }
  }

  #fail(cause: string): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#listener.onFail(cause);
  }
}
