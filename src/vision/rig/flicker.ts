import { median, quantile } from '../../maths/statistics.ts';
import type { Picture } from '../../video/frame.ts';

/** Cells are low, since a rolling shutter turns flicker into bands that a taller cell would average away. */
const GRID = { rows: 12, columns: 6, rowsRead: 4, stridePx: 4 };
/** Several beats of mains light against any usual frame rate. */
const FRAMES_KEPT = 24;

/** Measures how much the light swings from frame to frame. */
export class FlickerMeter {
  readonly #history: number[][] = [];

  see({ width, height, y }: Picture): void {
    const cellWidth = Math.floor(width / GRID.columns);
    const cells = Array.from({ length: GRID.rows * GRID.columns }, (_, cell) => {
      const top = Math.floor(((Math.floor(cell / GRID.columns) + 0.5) * height) / GRID.rows);
      let total = 0;
      for (let row = top; row < Math.min(height, top + GRID.rowsRead); row++) {
        const left = row * width + (cell % GRID.columns) * cellWidth;
        for (let at = left; at < left + cellWidth; at += GRID.stridePx) total += y[at]! - 16;
      }
      return total;
    });
    this.#history.push(cells);
    if (this.#history.length > FRAMES_KEPT) this.#history.shift();
  }

  /** The swing either side of the usual level, as a share of it. A hand in a few cells does not count. */
  get swing(): number | undefined {
    if (this.#history.length < FRAMES_KEPT / 2) return undefined;
    const swings = this.#history[0]!.map((_, cell) => {
      const levels = this.#history.map((cells) => cells[cell]!);
      return (quantile(levels, 0.9) - quantile(levels, 0.1)) / 2 / Math.max(1, median(levels));
    });
    return median(swings);
  }
}
