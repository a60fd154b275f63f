import { toBoard } from '../../calibration/camera.ts';
import type { Table } from '../../calibration/table.ts';
import type { Point } from '../../calibration/units.ts';
import { clamp } from '../../maths/statistics.ts';
import type { Picture } from '../../video/frame.ts';
import { thingsIn } from './cells.ts';
import { BLACK, type Glance, GREY, Grid, type Mask } from './grid.ts';
import { AS_CALIBRATED, type Light, lightOn, relight, undoing } from './light.ts';

/** A picture set against the empty board. */
export interface Foreground {
  /** With `light` taken out. */
  readonly glance: Glance;
  readonly light: Light;
  /** The cells that show something other than the board, in light or in shade. */
  readonly things: Mask;
}

/** The picture is renewed in squares of this many pixels a side. */
const TILE_PX = 16;
/** A tile is bare only this far from any thing: a clear base, or a figure's shadow, reaches beyond what is noticed. */
const BARE_MM = 28;
/** The share of a new picture that a renewal takes in, so that no one frame's noise or shadow stays long. */
const RENEWAL = 0.15;

/** The one model of the empty scene: the board with nothing on it, and the light that now falls on it. */
export class Background {
  readonly grid: Grid;
  #table: Table;
  #empty: Glance;
  /** A thing that was taken in by mistake leaves a ghost when it goes. The calibration's picture clears it. */
  readonly #calibrated: Glance;
  #light = AS_CALIBRATED;
  #covered: Mask;

  constructor(table: Table) {
    this.grid = new Grid(table);
    this.#table = table;
    this.#empty = this.#calibrated = this.grid.glance(table.emptyBoard);
    this.#covered = new Uint8Array(this.grid.cells);
  }

  /** With the empty board as it was last renewed. */
  get table(): Table {
    return this.#table;
  }

  get empty(): Glance {
    return this.#empty;
  }

  read(picture: Picture, spare?: Glance): Foreground {
    const { grid } = this;
    const glance = grid.glance(picture, spare);
    const empty = this.#empty;
    // When the lamp itself changes, every cell seems covered, and all of them are asked.
    const light = lightOn(glance, empty, this.#covered) ?? lightOn(glance, empty) ?? this.#light;
    relight(glance, light);
    const things = thingsIn(glance, empty, this.#calibrated);
    this.#light = light;
    this.#covered = things;
    return { glance, light, things };
  }

  /** Takes in the parts of a still `picture` that are bare: away from its things, and from whatever `isTaken`. */
  renew(picture: Picture, { things, light }: Foreground, isTaken: (point: Point) => boolean): void {
    const { camera, emptyBoard: old } = this.#table;
    const emptyBoard = { ...old, y: old.y.slice(), u: old.u.slice(), v: old.v.slice() };
    const matrix = undoing(light);
    for (let top = 0; top + TILE_PX <= picture.height; top += TILE_PX)
      for (let left = 0; left + TILE_PX <= picture.width; left += TILE_PX) {
        const point = toBoard(camera, { u: left + TILE_PX / 2, v: top + TILE_PX / 2 });
        if (this.grid.cellAt(point) >= 0 && !this.grid.near(things, point, BARE_MM) && !isTaken(point))
          blendTile(picture, emptyBoard, left, top, matrix);
      }
    this.#table = { ...this.#table, emptyBoard };
    this.#empty = this.grid.glance(emptyBoard);
  }
}

const blend = (old: number, seen: number): number => clamp((old + RENEWAL * (seen - old) + 0.5) | 0, 0, 255);

function blendTile(from: Picture, into: Picture, left: number, top: number, matrix: readonly number[]): void {
  const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0, i = 0] = matrix;
  const { width } = from;
  for (let row = top; row < top + TILE_PX; row++)
    for (let column = left; column < left + TILE_PX; column++) {
      const at = row * width + column;
      const pair = (row >> 1) * ((width + 1) >> 1) + (column >> 1);
      const y = from.y[at]! - BLACK;
      const u = from.u[pair]! - GREY;
      const v = from.v[pair]! - GREY;
      into.y[at] = blend(into.y[at]!, BLACK + a * y + b * u + c * v);
      if ((row | column) & 1) continue;
      into.u[pair] = blend(into.u[pair]!, GREY + d * y + e * u + f * v);
      into.v[pair] = blend(into.v[pair]!, GREY + g * y + h * u + i * v);
    }
}
