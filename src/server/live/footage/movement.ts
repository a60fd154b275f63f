import { lumaOf, type Plane, shrink } from '../../../calibration/plane.ts';
import { median, quantile } from '../../../maths/statistics.ts';
import type { Frame } from '../../../video/frame.ts';

/** With a board filling the picture, a cell is then about as large as the ball. */
const CELLS_ACROSS = 160;
/** Above what noise, compression and a shaking table do to a cell's mean. */
const CHANGED_LEVELS = 12;
/** A ball that has moved changes a cell or two where it was, and as many where it is. */
const LEAST_CELLS = 3;
/** What changes even in the calmest fifth of the time, such as a television in view, is not movement. */
const CALM_SHARE = 0.2;

/** A stretch of the camera's time, in seconds. */
export interface Burst {
  readonly from: number;
  readonly to: number;
}

/** How much of the picture changed between one sample and the next. It knows nothing of boards or fields. */
export class Movement {
  #last: { readonly time: number; readonly cells: Plane } | undefined;
  #changes: (Burst & { readonly cells: number })[] = [];

  see(frame: Frame): void {
    const [before, cells] = [this.#last, shrink(lumaOf(frame), Math.ceil(frame.width / CELLS_ACROSS))];
    this.#last = { time: frame.time, cells };
    if (before?.cells.data.length !== cells.data.length) return;
    const was = before.cells.data;
    // Flicker and automatic exposure scale the whole picture.
    const gain = median(Float32Array.from(cells.data, (level, at) => (level + 1) / (was[at]! + 1)));
    const changed = Array.from(cells.data).filter((level, at) => Math.abs(level - gain * was[at]!) > CHANGED_LEVELS);
    this.#changes.push({ from: before.time, to: frame.time, cells: changed.length });
  }

  forgetBefore(time: number): void {
    while (this.#changes[0] && this.#changes[0].to < time) this.#changes.shift();
  }

  /** Oldest first. */
  get bursts(): Burst[] {
    const calm = quantile(
      this.#changes.map(({ cells }) => cells),
      CALM_SHARE,
    );
    const bursts: Burst[] = [];
    for (const { from, to } of this.#changes.filter(({ cells }) => cells >= LEAST_CELLS + 2 * calm))
      bursts.push({ from: bursts.at(-1)?.to === from ? bursts.pop()!.from : from, to });
    return bursts;
  }
}
