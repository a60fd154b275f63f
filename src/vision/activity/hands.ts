// A hand is whatever reaches in over a wall, was not there before, and is large and smooth. No skin colour is assumed.
import { CELL_MM, differs, type Glance, type Grid } from './grid.ts';

/** A few fingers. A figure at the wall, or a pile of them, has far less smooth surface. */
const LEAST_SMOOTH_MM2 = 1800;
/** A hand that works near a wall shows little more than its fingertips. */
const STILL_THERE_MM2 = 500;
/** Neighbouring cells of skin or sleeve differ by less than this many levels. */
const SMOOTH_LEVELS = 10;
/** Nobody holds a hand dead still for this long: it is a thing left lying, or a change in the light. */
const LEFT_LYING_SECONDS = 10;

export class HandFinder {
  readonly #grid: Grid;
  readonly #empty: Glance;
  /** Each cell as it last looked with nothing reaching over it. */
  readonly #scene: Glance;
  readonly #rim: number[] = [];
  readonly #queue: Int32Array;
  #hands: readonly number[] = [];
  #lastMoved = 0;

  constructor(grid: Grid, empty: Glance) {
    this.#grid = grid;
    this.#empty = empty;
    this.#scene = structuredClone(empty);
    this.#queue = new Int32Array(grid.cells);
    const { columns, rows } = grid;
    for (let column = 0; column < columns; column++) this.#rim.push(column, (rows - 1) * columns + column);
    for (let row = 1; row < rows - 1; row++) this.#rim.push(row * columns, (row + 1) * columns - 1);
  }

  /** The cells under hands, or nothing if there are none. `things` marks the cells that differ from the empty board. */
  find(now: Glance, things: Uint8Array, time: number): Uint8Array | undefined {
    const reached = new Uint8Array(this.#grid.cells);
    const held = new Uint8Array(this.#grid.cells);
    const hands: number[] = [];
    const least = this.#hands.length > 0 ? STILL_THERE_MM2 : LEAST_SMOOTH_MM2;
    // What crosses the rim may yet grow into a hand. A known hand stays one where its arm matches the paint.
    const seeds = time - this.#lastMoved < LEFT_LYING_SECONDS ? [...this.#rim, ...this.#hands] : [];
    seeds.forEach((seed, order) => {
      if (reached[seed] || !things[seed]) return;
      const region = this.#grow(seed, now, things, reached);
      const atRim = order < this.#rim.length;
      const isHand = this.#smoothMm2(region, now) >= (atRim ? least : LEAST_SMOOTH_MM2);
      if (isHand) for (const cell of region) hands.push(cell);
      if (isHand || atRim) for (const cell of region) held[cell] = 1;
    });
    this.#hands = hands;
    this.#remember(now, held);
    if (hands.length === 0) {
      this.#lastMoved = time;
      return undefined;
    }
    const mask = new Uint8Array(this.#grid.cells);
    for (const cell of hands) mask[cell] = 1;
    return mask;
  }

  #remember(now: Glance, held: Uint8Array): void {
    const scene = this.#scene;
    for (let cell = 0; cell < held.length; cell++) {
      if (held[cell]) continue;
      scene.y[cell] = now.y[cell]!;
      scene.u[cell] = now.u[cell]!;
      scene.v[cell] = now.v[cell]!;
    }
  }

  sawMotion(time: number): void {
    this.#lastMoved = time;
  }

  /** After a cut, nothing is known of the scene but the board. */
  forget(): void {
    this.#hands = [];
    for (const part of ['y', 'u', 'v'] as const) this.#scene[part].set(this.#empty[part]);
  }

  /** Marks, in `reached`, the new things joined to `seed`, and lists them. */
  #grow(seed: number, now: Glance, things: Uint8Array, reached: Uint8Array): Int32Array {
    const { columns, cells } = this.#grid;
    const queue = this.#queue;
    let count = 0;
    const visit = (cell: number): void => {
      if (cell < 0 || cell >= cells || reached[cell] || !things[cell] || !differs(now, this.#scene, cell)) return;
      reached[cell] = 1;
      queue[count++] = cell;
    };
    visit(seed);
    for (let next = 0; next < count; next++) {
      const cell = queue[next]!;
      visit(cell - columns);
      visit(cell + columns);
      if (cell % columns > 0) visit(cell - 1);
      if (cell % columns < columns - 1) visit(cell + 1);
    }
    return queue.subarray(0, count);
  }

  #smoothMm2(region: Int32Array, { y }: Glance): number {
    const { columns, cells } = this.#grid;
    let smooth = 0;
    for (const cell of region) {
      if (cell < columns || cell >= cells - columns) continue;
      const roughness = Math.abs(y[cell - 1]! - y[cell + 1]!) + Math.abs(y[cell - columns]! - y[cell + columns]!);
      if (roughness < 2 * SMOOTH_LEVELS) smooth++;
    }
    return smooth * CELL_MM ** 2;
  }
}
