import { toPixel } from '../../calibration/camera.ts';
import type { Rig } from '../../calibration/table.ts';
import type { Point } from '../../calibration/units.ts';
import { clamp } from '../../maths/statistics.ts';
import type { Picture } from '../../video/frame.ts';
import { addressOf, kernels, Slot } from '../simd/simd.ts';

/** Fine enough that a base spans several cells, coarse enough that a frame costs a fraction of a millisecond. */
export const CELL_MM = 4;

/** A picture reduced to one colour for each cell. `y` is 0 at black; `u` and `v` are 0 at grey. */
export interface Glance {
  readonly y: Int16Array;
  readonly u: Int16Array;
  readonly v: Int16Array;
}

/** 1 for each cell that has some property, and 0 for the others. */
export type Mask = Uint8Array;

export const BLACK = 16;
export const GREY = 128;

const [places, gathered] = [new Slot(), new Slot()];

/** The surface between the walls, cut into cells. */
export class Grid {
  readonly columns: number;
  readonly rows: number;
  readonly cells: number;
  readonly #origin: Point;
  /** For each cell, its place in the luma plane and then in the chroma planes. */
  readonly #places: Int32Array;

  constructor({ field: { walls }, camera }: Rig) {
    this.columns = Math.floor((walls.right - walls.left) / CELL_MM);
    this.rows = Math.floor((walls.bottom - walls.top) / CELL_MM);
    this.cells = this.columns * this.rows;
    this.#origin = { x: walls.left, y: walls.top };
    this.#places = new Int32Array(2 * this.cells);
    for (let cell = 0; cell < this.cells; cell++) {
      const pixel = toPixel(camera, this.centreOf(cell));
      // A cell outside the picture repeats the picture's edge, so that an arm still reaches the grid's rim.
      const u = clamp(Math.round(pixel.u), 1, camera.width - 2);
      const v = clamp(Math.round(pixel.v), 1, camera.height - 2);
      this.#places[2 * cell] = v * camera.width + u;
      this.#places[2 * cell + 1] = (v >> 1) * Math.ceil(camera.width / 2) + (u >> 1);
    }
  }

  centreOf(cell: number): Point {
    const column = cell % this.columns;
    const row = (cell - column) / this.columns;
    return { x: this.#origin.x + (column + 0.5) * CELL_MM, y: this.#origin.y + (row + 0.5) * CELL_MM };
  }

  /** The cell that holds a point, or -1 beyond the walls. */
  cellAt({ x, y }: Point): number {
    const column = Math.floor((x - this.#origin.x) / CELL_MM);
    const row = Math.floor((y - this.#origin.y) / CELL_MM);
    return column < 0 || row < 0 || column >= this.columns || row >= this.rows ? -1 : row * this.columns + column;
  }

  /** It takes over the memory of a `spare` glance. */
  glance(picture: Picture, spare?: Glance): Glance {
    const { cells } = this;
    const y = addressOf(picture);
    kernels.gatherCells(
      y,
      picture.width,
      y + picture.y.length,
      picture.u.length,
      places.hold(this.#places),
      cells,
      gathered.reserve(6 * cells),
    );
    // One allocation for the three, since allocating costs more than filling.
    const all = gathered.get(spare ? new Int16Array(spare.y.buffer) : new Int16Array(3 * cells));
    return { y: all.subarray(0, cells), u: all.subarray(cells, 2 * cells), v: all.subarray(2 * cells) };
  }

  /** Whether any cell of `mask` lies in the square that reaches `withinMm` from `point`. */
  near(mask: Mask, point: Point, withinMm: number): boolean {
    const span = (at: number, count: number): [number, number] => [
      Math.max(Math.floor((at - withinMm) / CELL_MM), 0),
      Math.min(Math.floor((at + withinMm) / CELL_MM), count - 1),
    ];
    const [left, right] = span(point.x - this.#origin.x, this.columns);
    const [top, bottom] = span(point.y - this.#origin.y, this.rows);
    for (let row = top; row <= bottom; row++)
      for (let column = left; column <= right; column++) if (mask[row * this.columns + column]) return true;
    return false;
  }
}
