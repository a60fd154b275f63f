// A hand is whatever reaches in over a wall, was not there before, and is broad. Nothing is assumed of skin or sleeve.
import type { Reading } from './background.ts';
import { CELL_MM, differs, type Glance, type Grid, type Mask } from './grid.ts';

/** A cell is deep in a thing when the thing reaches this many cells to each side of it. No part of a figure is. */
const DEPTH_CELLS = 2;
/** Cells of skin or sleeve that far apart differ by less than this many levels. */
const SMOOTH_LEVELS = 10;
/** Of deep, smooth cells: a few fingers to begin with. A hand that then works near a wall shows little more than their tips. */
const BREADTH_MM2 = { entering: 550, staying: 130 };
/** What crosses a wall has this long to grow into a hand, before it is taken for a figure who has run there. */
const ENTERING_SECONDS = 0.5;
/** Nobody holds a hand dead still for this long: it is a thing left lying, or a change in the light. */
const LEFT_LYING_SECONDS = 10;

export class HandFinder {
  readonly #grid: Grid;
  /** Each cell as it last looked with nothing reaching over it. */
  readonly #scene: Glance;
  readonly #reached: Mask;
  /** Since when each cell that may be a hand coming in has been covered. */
  #heldSince = new Map<number, number>();
  readonly #rim: number[] = [];
  readonly #queue: Int32Array;
  #hands: readonly number[] = [];
  #lastMoved = -Infinity;
  #knowsScene = false;

  constructor(grid: Grid, empty: Glance) {
    this.#grid = grid;
    this.#scene = { y: empty.y.slice(), u: empty.u.slice(), v: empty.v.slice() };
    this.#reached = new Uint8Array(grid.cells);
    this.#queue = new Int32Array(grid.cells);
    const { columns, rows } = grid;
    for (let column = 0; column < columns; column++) this.#rim.push(column, (rows - 1) * columns + column);
    for (let row = 1; row < rows - 1; row++) this.#rim.push(row * columns, (row + 1) * columns - 1);
  }

  /** The cells under hands, or nothing if there are none. */
  find(reading: Reading, time: number): Mask | undefined {
    if (!this.#knowsScene) this.#lastMoved = time;
    this.#knowsScene = true;
    const reached = this.#reached.fill(0);
    const entering: number[] = [];
    const hands: number[] = [];
    const least = this.#hands.length > 0 ? BREADTH_MM2.staying : BREADTH_MM2.entering;
    // A known hand stays one where its arm matches the paint, and so no longer seems to cross a wall.
    const seeds = time - this.#lastMoved < LEFT_LYING_SECONDS ? [...this.#rim, ...this.#hands] : [];
    seeds.forEach((seed, order) => {
      if (reached[seed] || !reading.things[seed]) return;
      const region = this.#grow(seed, reading, reached);
      const atRim = order < this.#rim.length;
      const isHand = this.#breadthMm2(region, reached, reading.glance) >= (atRim ? least : BREADTH_MM2.entering);
      for (const cell of region) {
        if (isHand) hands.push(cell);
        else if (atRim && time - (this.#heldSince.get(cell) ?? time) < ENTERING_SECONDS) entering.push(cell);
      }
    });
    this.#hands = hands;
    this.#remember(reading.glance, hands.concat(entering));
    this.#heldSince = new Map(entering.map((cell) => [cell, this.#heldSince.get(cell) ?? time]));
    if (hands.length === 0) {
      this.#lastMoved = time;
      return undefined;
    }
    const mask = new Uint8Array(this.#grid.cells);
    for (const cell of hands) mask[cell] = 1;
    return mask;
  }

  sawMotion(time: number): void {
    this.#lastMoved = time;
  }

  #remember(now: Glance, held: readonly number[]): void {
    for (const part of ['y', 'u', 'v'] as const) {
      const scene = this.#scene[part];
      const kept = this.#queue;
      for (let i = 0; i < held.length; i++) kept[i] = scene[held[i]!]!;
      scene.set(now[part]);
      for (let i = 0; i < held.length; i++) scene[held[i]!] = kept[i]!;
    }
  }

  /** Marks, in `reached`, the new things joined to `seed`, and lists them. It steps over a painted line. */
  #grow(seed: number, { glance, things }: Reading, reached: Mask): Int32Array {
    const { columns, cells } = this.#grid;
    const queue = this.#queue;
    let count = 0;
    const visit = (cell: number): void => {
      if (cell < 0 || cell >= cells || reached[cell] || !things[cell] || !differs(glance, this.#scene, cell)) return;
      reached[cell] = 1;
      queue[count++] = cell;
    };
    visit(seed);
    for (let next = 0; next < count; next++) {
      const cell = queue[next]!;
      const column = cell % columns;
      for (let step = 1; step <= 2; step++) {
        visit(cell - step * columns);
        visit(cell + step * columns);
        if (column >= step) visit(cell - step);
        if (column < columns - step) visit(cell + step);
      }
    }
    return queue.subarray(0, count);
  }

  /** Skin is smooth, and so is a sleeve along its stripes. A pile of figures at a wall is smooth in no direction. */
  #breadthMm2(region: Int32Array, reached: Mask, { y }: Glance): number {
    const [across, down] = [DEPTH_CELLS, DEPTH_CELLS * this.#grid.columns];
    const isSmooth = (cell: number, step: number): boolean =>
      Math.abs(y[cell - step]! - y[cell]!) < SMOOTH_LEVELS && Math.abs(y[cell + step]! - y[cell]!) < SMOOTH_LEVELS;
    let deep = 0;
    for (const cell of region) {
      if (!(reached[cell - across] && reached[cell + across] && reached[cell - down] && reached[cell + down])) continue;
      if (
        isSmooth(cell, across) ||
        isSmooth(cell, down) ||
        isSmooth(cell, down + across) ||
        isSmooth(cell, down - across)
      )
        deep++;
    }
    return deep * CELL_MM ** 2;
  }
}
