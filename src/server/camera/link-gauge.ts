import type { Chunk } from '../../video/chunk.ts';

export interface LinkQuality {
  readonly fps: number;
  readonly megabits: number;
  readonly delayMs: number;
  /** How many times frames were dropped of late. */
  readonly losses: number;
  readonly grade: 'good' | 'fair' | 'poor';
}

const RECENT_SECONDS = 5;
/** A whistle later than the first is noticed, and later than the second is no use. */
const DELAY_MS = { fair: 250, poor: 1000 };

/** Measures how well a camera's frames are reaching the server. */
export class LinkGauge {
  readonly #recent: { time: number; bytes: number; afterLoss: boolean }[] = [];
  #delayMs = 0;

  add({ time, data, afterLoss = false }: Chunk): void {
    this.#recent.push({ time, bytes: data.length, afterLoss });
    while (Math.abs(time - this.#recent[0]!.time) > RECENT_SECONDS) this.#recent.shift();
  }

  noteDelay(ms: number): void {
    this.#delayMs = ms;
  }

  get quality(): LinkQuality | undefined {
    const [first, ...rest] = this.#recent;
    const seconds = first && rest.length > 0 ? rest.at(-1)!.time - first.time : 0;
    if (seconds <= 0) return undefined;
    const delayMs = this.#delayMs;
    const losses = rest.filter(({ afterLoss }) => afterLoss).length;
    const megabits = (8 * rest.reduce((sum, { bytes }) => sum + bytes, 0)) / 1e6 / seconds;
    const isPoor = losses > 1 || delayMs > DELAY_MS.poor;
    const grade = isPoor ? 'poor' : losses > 0 || delayMs > DELAY_MS.fair ? 'fair' : 'good';
    return { fps: rest.length / seconds, megabits, delayMs, losses, grade };
  }
}
