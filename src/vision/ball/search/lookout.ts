// The coarse test that runs on every frame. A flying ball is the one thing on a table that is in a place for an
// instant only: the place looks the same just before and just after, and so do its surroundings.

import type { Region } from '../../../calibration/pixels.ts';
import type { Pixel } from '../../../calibration/units.ts';
import type { Picture } from '../../../video/frame.ts';
import { addressOf, kernels, Slot, SlotRing } from '../../simd/simd.ts';
import type { FrameLighting } from '../lighting.ts';
import { type Colour, isShadow } from '../streak/colour.ts';

/** Something small that was in one frame and not in its neighbours. */
export interface Blob {
  readonly centre: Pixel;
  readonly lengthPx: number;
  readonly angle: number;
  /** Its mean difference from what lay under it. */
  readonly change: Colour;
  /** The size of that difference in levels, times its area in square ball lengths. */
  readonly bulk: number;
  /** The share of its surroundings that changed too, as they do around a hand or a moving figure. */
  readonly unrest: number;
}

/** A blob of a ball that stands out well from the board. */
export const USUAL_BULK = 25;

/** In nats, roughly. Flicker and noise make blobs that are as calm as a ball's, but faint. */
const plainness = ({ bulk, unrest }: Blob): number => Math.log(Math.min(bulk / USUAL_BULK, 1)) - 6 * unrest;

/** A frame sampled every `stride` pixels: planes of luma, blue and red difference, in half levels. */
export type SampleGrid = Int16Array;

/** Around one frame. A hand that slides along itself looks still from `before` to `after`, but not from `earlier`. */
export type SampleGrids = Readonly<Record<'earlier' | 'before' | 'now' | 'after', SampleGrid>>;

/** The cells of a blob that lasts two frames change less than this share as much between the two. */
const ECHO_SHARE = 0.5;

/** Close enough that the narrow side of a ball cannot slip between samples. */
const STRIDE_BALLS = 0.4;
/**
 * The least change that counts, in half levels summed over the channels. The first is taken that marks no more than its
 * share of the picture, since more than that is noise: a brown ball on green needs the faintest.
 */
const THRESHOLDS = [
  { least: 16, mostShare: 0.002 },
  { least: 22, mostShare: 0.01 },
  { least: 44, mostShare: 0.01 },
  { least: 66, mostShare: 0.01 },
  { least: 88, mostShare: 1 },
];
/** A change of the surroundings that is above compression noise. */
const UNREST_LEVELS = 33;
/** A blob's area in square ball lengths: from part of a ball to a long streak with its shadow. */
const AREA = { least: 0.25, most: 14 };
/** More than this many in a frame is a commotion, and only the plainest are kept. */
const MOST_BLOBS = 12;
const MOST_UNREST = 0.5;
/** A row is a caption's when this many ball lengths of it flicker in a frame, as a mean that `forgets` this share a frame. */
const CAPTION = { balls: 4, forgets: 0.1 };
/** Gains are applied as whole numbers, with this for 1. */
const ONE = 1 << 13;
/** Room for the cells that a kernel writes past the end of a plane. */
const SPARE_CELLS = 8;

const [gains, list] = [new Slot(), new Slot()];
/** A grid is compared in four frames, and stays in its slot from one to the next. */
const slots = new SlotRing(4);

export class Lookout {
  private readonly stride: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly marks: Uint8Array;
  /** How much of each row has lately flickered in a frame, in ball lengths. */
  private readonly flicker: Float32Array;

  private readonly ballPx: number;
  private readonly region: Region;
  private readonly isOnBoard: (pixel: Pixel) => boolean;

  /** `region` has even corners inside the picture. */
  constructor(ballPx: number, region: Region, isOnBoard: (pixel: Pixel) => boolean = () => true) {
    this.isOnBoard = isOnBoard;
    this.ballPx = ballPx;
    this.stride = Math.max(2, 2 * Math.round((ballPx * STRIDE_BALLS) / 2));
    // The same pixels are sampled whatever the region, so that what is found does not turn on where the walls are.
    const onLattice = (pixels: number): number => pixels - (pixels % this.stride);
    this.region = { ...region, left: onLattice(region.left), top: onLattice(region.top) };
    this.columns = Math.floor((region.right - this.region.left) / this.stride);
    this.rows = Math.floor((region.bottom - this.region.top) / this.stride);
    this.flicker = new Float32Array(this.rows);
    this.marks = new Uint8Array(this.columns * this.rows);
  }

  /** It takes over the memory of a `spare` grid of the same size. */
  sample(picture: Picture, light: FrameLighting, spare?: SampleGrid): SampleGrid {
    const length = 3 * (this.marks.length + SPARE_CELLS);
    const grid = spare?.length === length ? spare : new Int16Array(length);
    const { stride, columns, rows } = this;
    const { left, top } = this.region;
    const { width } = picture;
    const across = new Int32Array(columns);
    for (let column = 0; column < columns; column++) across[column] = light.columns[left + column * stride]! * ONE;
    const slot = slots.renew(grid);
    const [y, columnGains, out] = [addressOf(picture), gains.put(across), slot.reserve(grid.byteLength)];
    const [pedestal, tint, plane] = [2 * light.pedestal, light.tint * ONE, grid.byteLength / 3];
    for (let row = 0; row < rows; row++) {
      const line = top + row * stride;
      const u = y + picture.y.length + (line >> 1) * ((width + 1) >> 1) + (left >> 1);
      const v = u + picture.u.length;
      const gain = light.rows[line]! * ONE;
      const to = out + 2 * row * columns;
      kernels.sampleRow(
        y + line * width + left,
        width,
        u,
        v,
        stride,
        columns,
        columnGains,
        gain,
        pedestal,
        tint,
        to,
        plane,
      );
    }
    return slot.share(grid);
  }

  /** What is in `now` and in neither `before` nor `after`. */
  blobs(grids: SampleGrids): Blob[] {
    const marked = passing(grids, this.marks.length);
    const { flicker, columns, stride, ballPx } = this;
    for (let row = 0; row < flicker.length; row++) flicker[row]! *= 1 - CAPTION.forgets;
    for (const cell of marked) flicker[Math.floor(cell / columns)]! += (CAPTION.forgets * stride) / ballPx;
    return this.blobsOf(marked, grids);
  }

  /** What is in `now` and its `echo` alike, as a ball is when each frame is mixed into the next. */
  echoedBlobs(grids: SampleGrids, echo: SampleGrid): Blob[] {
    const { before, now } = grids;
    const isEchoed = (cell: number): boolean =>
      difference(now, echo, cell) < ECHO_SHARE * difference(now, before, cell);
    return this.blobsOf(passing(grids, this.marks.length).filter(isEchoed), grids);
  }

  private blobsOf(marked: readonly number[], grids: SampleGrids): Blob[] {
    const { before, now } = grids;
    for (const cell of marked) this.marks[cell] = 1;
    const cellArea = (this.stride / this.ballPx) ** 2;
    const found: Blob[] = [];
    for (const cell of marked) {
      if (!this.marks[cell]) continue;
      const cells = this.gather(cell).filter((one) => !isShadow(changeAt(before, now, one), colourAt(before, one)));
      if (cells.length < Math.max(2, AREA.least / cellArea) || cells.length > AREA.most / cellArea) continue;
      const blob = this.describe(cells, grids);
      if (blob.unrest < MOST_UNREST && this.isOnBoard(blob.centre) && !this.isInCaption(blob)) found.push(blob);
    }
    return found.sort((a, b) => plainness(b) - plainness(a)).slice(0, MOST_BLOBS);
  }

  /** A scrolling caption flickers all along some rows of the picture, frame after frame. No ball does. */
  private isInCaption({ centre }: Blob): boolean {
    const { flicker, stride, ballPx, region } = this;
    const [row, reach] = [Math.round((centre.v - region.top) / stride), Math.ceil(ballPx / stride)];
    return flicker.subarray(Math.max(0, row - reach), row + reach + 1).some((balls) => balls >= CAPTION.balls);
  }

  /** Takes the marked cells that join `first`, stepping over a gap as wide as a painted line. */
  private gather(first: number): number[] {
    const { columns, rows, marks } = this;
    const cells = [first];
    marks[first] = 0;
    for (const cell of cells) {
      const column = cell % columns;
      const row = (cell - column) / columns;
      for (let r = Math.max(row - 2, 0); r <= Math.min(row + 2, rows - 1); r++)
        for (let c = Math.max(column - 2, 0); c <= Math.min(column + 2, columns - 1); c++) {
          if (!marks[r * columns + c]) continue;
          marks[r * columns + c] = 0;
          cells.push(r * columns + c);
        }
    }
    return cells;
  }

  private describe(cells: readonly number[], grids: SampleGrids): Blob {
    const { before, now } = grids;
    const { columns, stride, region } = this;
    const mean = (of: (cell: number) => number): number =>
      cells.reduce((sum, cell) => sum + of(cell), 0) / cells.length;
    const column = mean((cell) => cell % columns);
    const row = mean((cell) => Math.floor(cell / columns));
    const uu = mean((cell) => ((cell % columns) - column) ** 2);
    const vv = mean((cell) => (Math.floor(cell / columns) - row) ** 2);
    const uv = mean((cell) => ((cell % columns) - column) * (Math.floor(cell / columns) - row));
    const channel = (k: number): number => mean((cell) => changeAt(before, now, cell)[k]!) / 2;
    const change = [channel(0), channel(1), channel(2)] as const;
    return {
      centre: { u: region.left + column * stride + 0.5, v: region.top + row * stride + 0.5 },
      lengthPx: stride * Math.sqrt(1 + 12 * ((uu + vv) / 2 + Math.hypot((uu - vv) / 2, uv))),
      angle: Math.atan2(2 * uv, uu - vv) / 2,
      change,
      bulk: Math.hypot(...change) * cells.length * (stride / this.ballPx) ** 2,
      unrest: this.unrest(Math.round(column), Math.round(row), grids),
    };
  }

  private unrest(column: number, row: number, { earlier, before, after }: SampleGrids): number {
    const { columns, rows } = this;
    const reach = Math.ceil((2 * this.ballPx) / this.stride);
    let changed = 0;
    let all = 0;
    for (let r = Math.max(row - reach, 0); r <= Math.min(row + reach, rows - 1); r++)
      for (let c = Math.max(column - reach, 0); c <= Math.min(column + reach, columns - 1); c++, all++) {
        const at = r * columns + c;
        if (Math.max(difference(before, after, at), difference(earlier, after, at)) > UNREST_LEVELS) changed++;
      }
    return changed / all;
  }
}

/** The cells that differ from both `before` and `after`, where those two agree. */
function passing({ before, now, after }: SampleGrids, cells: number): number[] {
  const addresses = slots.hold([before, now, after]);
  const count = kernels.markPassing(
    ...addresses,
    now.byteLength / 3,
    cells,
    THRESHOLDS[0]!.least,
    list.reserve(8 * cells),
  );
  const pairs = list.get(new Int32Array(2 * count));
  const over = (least: number): number[] => {
    const marked: number[] = [];
    for (let at = 0; at < pairs.length; at += 2) if (pairs[at + 1]! >= least) marked.push(pairs[at]!);
    return marked;
  };
  return over(THRESHOLDS.find(({ least, mostShare }) => over(least).length <= mostShare * cells)!.least);
}

function difference(a: SampleGrid, b: SampleGrid, cell: number): number {
  let levels = 0;
  for (let at = cell, plane = a.length / 3; at < a.length; at += plane) levels += Math.abs(a[at]! - b[at]!);
  return levels;
}

const colourAt = (grid: SampleGrid, cell: number): Colour => [
  grid[cell]!,
  grid[grid.length / 3 + cell]!,
  grid[(2 * grid.length) / 3 + cell]!,
];

function changeAt(before: SampleGrid, now: SampleGrid, cell: number): Colour {
  const [was, is] = [colourAt(before, cell), colourAt(now, cell)];
  return [is[0] - was[0], is[1] - was[1], is[2] - was[2]];
}
