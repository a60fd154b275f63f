import type { Chunk } from '../../video/chunk.ts';

/** A late call is still the right one, and the pause after a play makes up this much. Beyond it, refn is lost. */
export const MAX_BACKLOG_SECONDS = 30;
export const MAX_BACKLOG_BYTES = 256 * 2 ** 20;
/** Start-up and a close look at a throw each put the referee a little behind. Past this, the players would notice. */
export const NOTICEABLE_SECONDS = 2;
/** Enough that the worker never waits for the server, and few enough that an order is not stuck behind them. */
const CHUNKS_IN_FLIGHT = 4;
/** Leaves 30 frames a second, the rate of an ordinary webcam, whatever the jitter. */
const THINNED_GAP_SECONDS = 0.9 / 30;

/** A chunk on its way to a worker. */
export interface Delivery {
  readonly chunk: Chunk;
  /** The chunks before this one were dropped. */
  readonly afterDrop: boolean;
  /** How many were left out on purpose just before it. */
  readonly thinned: number;
}

/** Chunks that have arrived and are not yet studied. They are small, so a slow machine falls behind before it drops any. */
export class Backlog {
  /** Nothing needs every frame just now. JPEGs are slow to decode and stand alone, so a backlog of them is thinned. */
  mayThin = false;
  readonly #send: (delivery: Delivery) => void;
  #chunks: Chunk[] = [];
  #bytes = 0;
  #inFlight = 0;
  #hasDropped = false;
  #sentTime = -Infinity;

  /** The worker that `send` hands chunks to must answer each, for a call of `done`. */
  constructor(send: (delivery: Delivery) => void) {
    this.#send = send;
  }

  get seconds(): number {
    return (this.#chunks.at(-1)?.time ?? 0) - (this.#chunks[0]?.time ?? 0);
  }

  /** Returns false if that would take it past a bound, and everything waiting was dropped. */
  add(chunk: Chunk): boolean {
    const seconds = chunk.time - (this.#chunks[0] ?? chunk).time;
    const fits = seconds <= MAX_BACKLOG_SECONDS && this.#bytes + chunk.data.length <= MAX_BACKLOG_BYTES;
    // One long gap spoils fewer plays than many short ones.
    if (!fits) this.drop();
    this.#chunks.push(chunk);
    this.#bytes += chunk.data.length;
    this.#sendSome();
    return fits;
  }

  drop(): void {
    this.#chunks = [];
    this.#bytes = 0;
    this.#hasDropped = true;
  }

  done(): void {
    this.#inFlight--;
    this.#sendSome();
  }

  #sendSome(): void {
    for (; this.#inFlight < CHUNKS_IN_FLIGHT && this.#chunks.length > 0; this.#inFlight++) {
      let thinned = 0;
      for (; this.#isSpare(this.#chunks[0]!); thinned++) this.#take();
      const { data, ...chunk } = this.#take();
      // A view would be sent with the whole of the buffer behind it.
      this.#send({ chunk: { ...chunk, data: new Uint8Array(data) }, afterDrop: this.#hasDropped, thinned });
      this.#hasDropped = false;
      this.#sentTime = chunk.time;
    }
  }

  #isSpare({ codec, time, afterLoss }: Chunk): boolean {
    const isCatchingUp = this.mayThin && this.seconds > NOTICEABLE_SECONDS;
    return isCatchingUp && codec === 'jpeg' && !afterLoss && time - this.#sentTime < THINNED_GAP_SECONDS;
  }

  #take(): Chunk {
    const chunk = this.#chunks.shift()!;
    this.#bytes -= chunk.data.length;
    return chunk;
  }
}
