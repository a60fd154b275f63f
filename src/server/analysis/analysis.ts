import { Worker } from 'node:worker_threads';
import type { Moment } from '../../game/log-format.ts';
import type { Tap } from '../../officiating/referee.ts';
import type { Report } from '../../officiating/report.ts';
import type { GameState } from '../../rules/index.ts';
import type { Chunk } from '../../video/chunk.ts';
import { Backlog } from './backlog.ts';
import type { FromWorker, Job, ToWorker } from './messages.ts';

export interface AnalysisListener {
  /** After each frame. `isStale`: the referee had not yet been told how the game now stands. */
  onSeen(moment: Moment, reports: readonly Report[], isStale: boolean): void;
  /** The file has been studied to its end. */
  onEnd?(): void;
  /** Nothing more will come. `cause` is one line for a person. */
  onFail(cause: string): void;
  onWarning?(text: string): void;
  onPreview?(jpeg: Uint8Array): void;
}

/** Always the built file, since a worker cannot load TypeScript when tests run this one from its source. */
const WORKER = new URL('../../../dist/server/analysis/worker.js', import.meta.url);
/** Enough that the worker never waits for the server, and few enough that an order is not stuck behind them. */
const CHUNKS_IN_FLIGHT = 4;
/** A worker is asked to stop, so that it frees its decoder. One that has hung is then ended. */
const STOP_GRACE_MS = 10_000;

/** The referee, at work in a thread of its own so that the server stays free to answer. */
export class Analysis {
  readonly #worker: Worker;
  readonly #listener: AnalysisListener;
  readonly #backlog = new Backlog();
  readonly #exited: Promise<unknown>;
  #inFlight = 0;
  #briefs = 0;
  /** A brief that waits for the frames up to `#changedAt` to be studied. */
  #held: GameState | undefined;
  #latestTime = -Infinity;
  #changedAt = -Infinity;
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

  /** The camera's time at the last `overtake`. */
  get changedAt(): number {
    return this.#changedAt;
  }

  push(chunk: Chunk): void {
    this.#latestTime = chunk.time;
    if (!this.#backlog.add(chunk))
      this.#listener.onWarning?.('This machine fell too far behind the camera, so some video was skipped.');
    this.#sendChunks();
  }

  /** Says how the game stands, ahead of any frames that are waiting. */
  brief(state: GameState): void {
    if (this.#held) {
      this.#held = state;
      return;
    }
    this.#briefs++;
    this.#send({ kind: 'brief', state });
  }

  /**
   * Says how the game stands after a person has changed the play. The frames that are waiting may show that very play,
   * and a referee told at once would take it for the next. So it studies them first, and what it says of them is stale.
   */
  overtake(state: GameState): void {
    this.#changedAt = this.#latestTime;
    this.#held = state;
    this.#sendChunks();
  }

  tell(tap: Tap): void {
    this.#send({ kind: 'tell', tap });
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

  #sendChunks(): void {
    for (; this.#inFlight < CHUNKS_IN_FLIGHT; this.#inFlight++) {
      const held = this.#held;
      if (held && this.#backlog.nextTime > this.#changedAt) {
        // In the worker, a brief would pass the chunks that it already has.
        if (this.#inFlight > 0) return;
        this.#held = undefined;
        this.brief(held);
      }
      const next = this.#backlog.take();
      if (!next) return;
      // A view would be sent with the whole of the buffer behind it.
      const data = new Uint8Array(next.chunk.data);
      this.#worker.postMessage({ kind: 'chunk', ...next, chunk: { ...next.chunk, data } } satisfies ToWorker, [
        data.buffer,
      ]);
    }
  }

  #receive(message: FromWorker): void {
    if (message.kind === 'seen') {
      this.#latestTime = Math.max(this.#latestTime, message.moment.time);
      this.#listener.onSeen(message.moment, message.reports, this.#held !== undefined || message.briefs < this.#briefs);
    }
    if (message.kind === 'preview') this.#listener.onPreview?.(message.jpeg);
    if (message.kind === 'warning') this.#listener.onWarning?.(message.text);
    if (message.kind === 'refused') this.#fail(message.cause);
    if (message.kind === 'chunk-done') {
      this.#inFlight--;
      this.#sendChunks();
    }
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
