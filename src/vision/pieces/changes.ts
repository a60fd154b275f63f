import { around, type BoardRegion, merged, union } from '../bases/regions.ts';
import type { Foreground } from '../scene/background.ts';
import { differing } from '../scene/cells.ts';
import { CELL_MM, type Glance, type Grid, type Mask } from '../scene/grid.ts';
import type { Hands } from '../scene/scene.ts';

const BLOCK_CELLS = 4;
/** One cell of a block can change by noise, at the edge of a figure or of the paint. */
const CHANGED_CELLS = 3;
/** What the finder must see round a changed block: a base lies beside its figure when the camera is off to one side. */
const CONTEXT_MM = 34;

/** Says which parts of a still board look different from when they were last surveyed. */
export class Changes {
  readonly #grid: Grid;
  readonly #surveyed: Glance;
  readonly #things: Mask;

  constructor(grid: Grid, empty: Glance) {
    this.#grid = grid;
    this.#surveyed = structuredClone(empty);
    this.#things = new Uint8Array(grid.cells);
  }

  /** The regions to survey, which are from now on taken as surveyed. What hands hide waits for a later call. */
  take({ glance, things }: Foreground, hands: Hands | undefined): BoardRegion[] {
    const grid = this.#grid;
    const regions: BoardRegion[] = [];
    const isChanged = differing(
      glance,
      this.#surveyed,
      this.#things.map((was, cell) => was | things[cell]!),
    );
    for (let top = 0; top < grid.rows; top += BLOCK_CELLS)
      for (let left = 0; left < grid.columns; left += BLOCK_CELLS) {
        const cells = this.#block(top, left);
        const changed = cells.filter((cell) => isChanged[cell]);
        if (changed.length < CHANGED_CELLS) continue;
        const middle = grid.centreOf(changed[changed.length >> 1]!);
        if (hands?.covers(middle, CELL_MM)) continue;
        for (const cell of cells) {
          for (const part of ['y', 'u', 'v'] as const) this.#surveyed[part][cell] = glance[part][cell]!;
          this.#things[cell] = things[cell]!;
        }
        const block = around(middle, CONTEXT_MM + CELL_MM);
        const last = regions.at(-1);
        const adjoins = last && last.left < block.left && last.right >= block.left && last.top > block.top - CONTEXT_MM;
        if (adjoins) regions[regions.length - 1] = union(last, block);
        else regions.push(block);
      }
    return merged(regions);
  }

  #block(top: number, left: number): number[] {
    const { rows, columns } = this.#grid;
    const cells: number[] = [];
    for (let row = top; row < Math.min(top + BLOCK_CELLS, rows); row++)
      for (let column = left; column < Math.min(left + BLOCK_CELLS, columns); column++)
        cells.push(row * columns + column);
    return cells;
  }
}
