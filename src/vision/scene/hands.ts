// A hand is whatever reaches in over a wall, was not there before, and is broad. Nothing is assumed of skin or sleeve.
import { steps } from '../../maths/statistics.ts';
import type { Foreground } from './background.ts';
import { differing } from './cells.ts';
import { CELL_MM, type Glance, type Grid, type Mask } from './grid.ts';

/** A cell is deep in a thing when the thing reaches this many cells to each side of it. No part of a figure is. */
const DEPTH_CELLS = 2;
/** Cells of skin or sleeve that far apart differ by less than this many levels. */
const SMOOTH_LEVELS = 10;
/** Dark skin on white paint passes for a shadow, and a painted line can be this many cells wide. */
const LINE_CELLS = 2;
/** Of deep, smooth cells: a few fingers to begin with. A hand that then works near a wall shows little more than their tips. */
const BREADTH_MM2 = { entering: 550, staying: 130 };
/** What crosses a wall has this long to grow into a hand, before it is taken for a figure who has run there. */
const ENTERING_SECONDS = 0.5;
/** Nobody holds a hand dead still for this long: it is a thing left lying, or a change in the light. */
const LEFT_LYING_SECONDS = 10;
/** Hands are looked for this many cells in from the walls. In a wall's shadow, skin can pass for the board. */
const RIM_INSETS = [0, 3];
/** It can pass for the paint of the margin too, so a whole hand is also looked for beyond the widest margin. */
const INNER_INSET = 11;

function ringOf({ columns, rows }: Grid, inset: number): number[] {
  const [right, bottom] = [columns - 1 - inset, rows - 1 - inset];
  return [
    ...steps(inset, right).flatMap((column) => [inset * columns + column, bottom * columns + column]),
    ...steps(inset + 1, bottom - 1).flatMap((row) => [row * columns + inset, row * columns + right]),
  ];
}

export class HandFinder {
  readonly #grid: Grid;
  /** Each cell as it last looked with nothing reaching over it. */
  #scene: Glance;
  #spare: Glance;
  /** The things that are new in the scene, and those of them that join a wall or a hand. */
  readonly #fresh: Mask;
  readonly #reached: Mask;
  /** Since when each cell that may be a hand coming in has been covered. */
  #heldSince = new Map<number, number>();
  readonly #rim: Int32Array;
  readonly #innerRim: Int32Array;
  readonly #queue: Int32Array;
  /** The cells of each hand. */
  #hands: readonly Int32Array[] = [];
  #lastMoved = -Infinity;
  #knowsScene = false;

  constructor(grid: Grid, empty: Glance) {
    this.#grid = grid;
    this.#scene = structuredClone(empty);
    this.#spare = structuredClone(empty);
    this.#fresh = new Uint8Array(grid.cells);
    this.#reached = new Uint8Array(grid.cells);
    this.#queue = new Int32Array(grid.cells);
    this.#rim = Int32Array.from(RIM_INSETS.flatMap((inset) => ringOf(grid, inset)));
    this.#innerRim = Int32Array.from(ringOf(grid, INNER_INSET));
  }

  /** The cells under hands, or nothing if there are none. */
  find(reading: Foreground, time: number): Mask | undefined {
    if (!this.#knowsScene) this.#lastMoved = time;
    this.#knowsScene = true;
    const reached = this.#reached.fill(0);
    const fresh = differing(reading.glance, this.#scene, reading.things, this.#fresh);
    const entering: number[] = [];
    const hands: Int32Array[] = [];
    const leastAtRim = this.#hands.length > 0 ? BREADTH_MM2.staying : BREADTH_MM2.entering;
    // A known hand stays one where its arm matches the paint, and so no longer seems to cross a wall.
    const starts = [this.#rim, ...this.#hands, this.#innerRim];
    for (const seeds of time - this.#lastMoved < LEFT_LYING_SECONDS ? starts : []) {
      const atRim = seeds === this.#rim;
      for (let i = 0; i < seeds.length; i++) {
        if (!fresh[seeds[i]!]) continue;
        const region = this.#grow(seeds[i]!);
        if (this.#isBroad(region, reading.glance, atRim ? leastAtRim : BREADTH_MM2.entering))
          hands.push(region.slice());
        else if (atRim || seeds === this.#innerRim)
          for (const cell of region)
            if (time - (this.#heldSince.get(cell) ?? time) < ENTERING_SECONDS) entering.push(cell);
      }
    }
    this.#hands = hands;
    this.#remember(reading.glance, [...hands, Int32Array.from(entering)]);
    this.#heldSince = new Map(entering.map((cell) => [cell, this.#heldSince.get(cell) ?? time]));
    if (hands.length === 0) {
      this.#lastMoved = time;
      return undefined;
    }
    const mask = new Uint8Array(reached.length);
    for (const cells of hands) for (let i = 0; i < cells.length; i++) mask[cells[i]!] = 1;
    return mask;
  }

  sawMotion(time: number): void {
    this.#lastMoved = time;
  }

  #remember(now: Glance, held: readonly Int32Array[]): void {
    for (const part of ['y', 'u', 'v'] as const) {
      const [was, is] = [this.#scene[part], this.#spare[part]];
      is.set(now[part]);
      for (const cells of held) for (let i = 0; i < cells.length; i++) is[cells[i]!] = was[cells[i]!]!;
    }
    [this.#scene, this.#spare] = [this.#spare, this.#scene];
  }

  /** Moves the cells that are joined to `seed` from `#fresh` to `#reached`, and lists them. It steps over a painted line. */
  #grow(seed: number): Int32Array {
    const { columns, cells } = this.#grid;
    const [queue, fresh, reached] = [this.#queue, this.#fresh, this.#reached];
    let count = 0;
    const take = (cell: number): void => {
      fresh[cell] = 0;
      reached[cell] = 1;
      queue[count++] = cell;
    };
    take(seed);
    for (let next = 0; next < count; next++) {
      const cell = queue[next]!;
      const column = cell % columns;
      for (let step = 1, down = columns; step <= LINE_CELLS + 1; step++, down += columns) {
        if (cell >= down && fresh[cell - down]) take(cell - down);
        if (cell + down < cells && fresh[cell + down]) take(cell + down);
        if (column >= step && fresh[cell - step]) take(cell - step);
        if (column < columns - step && fresh[cell + step]) take(cell + step);
      }
    }
    return queue.subarray(0, count);
  }

  /** Skin is smooth, and so is a sleeve along its stripes. A pile of figures at a wall is smooth in no direction. */
  #isBroad(region: Int32Array, { y }: Glance, leastMm2: number): boolean {
    const reached = this.#reached;
    const [across, down] = [DEPTH_CELLS, DEPTH_CELLS * this.#grid.columns];
    const isDeep = (cell: number): boolean =>
      cell >= down &&
      cell + down < y.length &&
      [across, down].every((step) => reached[cell - step] && reached[cell + step]);
    const isSmooth = (cell: number): boolean =>
      [across, down, down + across, down - across].some(
        (step) =>
          Math.abs(y[cell - step]! - y[cell]!) < SMOOTH_LEVELS && Math.abs(y[cell + step]! - y[cell]!) < SMOOTH_LEVELS,
      );
    let wanted = leastMm2 / CELL_MM ** 2;
    for (let i = 0; wanted > 0 && wanted <= region.length - i; i++)
      if (isDeep(region[i]!) && isSmooth(region[i]!)) wanted--;
    return wanted <= 0;
  }
}
