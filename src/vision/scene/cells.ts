// Tests of every cell of a glance at once. Their thresholds are with their loops, in `simd/kernels/cells.ts`.
import { kernels, Slot } from '../simd/simd.ts';
import type { Glance, Grid, Mask } from './grid.ts';

/** A glance, with the cells that show something other than the board, and those under hands. */
export interface CellMasks {
  readonly glance: Glance;
  readonly things: Mask;
  readonly hands?: Mask | undefined;
}

const [latest, other, empty, calibrated, numbers] = [new Slot(), new Slot(), new Slot(), new Slot(), new Slot()];
const [things, otherThings, hands, otherHands] = [new Slot(), new Slot(), new Slot(), new Slot()];

const held = (slot: Slot, { y, u, v }: Glance): number => slot.hold(y, u, v);
const heldOrNone = (slot: Slot, mask: Mask | undefined, cells: number): number =>
  mask ? slot.hold(mask) : slot.zeros(cells);

/** Multiplies each cell's colour by a `matrix`, in place. */
export function recolour({ y, u, v }: Glance, matrix: readonly number[]): void {
  const fixed = Int16Array.from(matrix, (part) => Math.round(part * 1024));
  kernels.relight(other.put(y, u, v), numbers.put(fixed), y.length, latest.reserve(3 * y.byteLength));
  for (const [at, plane] of [y, u, v].entries()) latest.get(plane, at * y.byteLength);
}

/** The cells that differ both from the empty board as it is now and as it was calibrated. */
export function thingsIn(glance: Glance, board: Glance, asCalibrated: Glance): Mask {
  const cells = glance.y.length;
  const boards = [held(empty, board), held(calibrated, asCalibrated)];
  kernels.markThings(held(latest, glance), ...boards, cells, things.reserve(cells));
  return things.get(new Uint8Array(cells));
}

/** Those `among` some cells that show a different surface in two glances, rather than the same one differently lit. */
export function differing(glance: Glance, from: Glance, among: Mask, out: Mask = new Uint8Array(among.length)): Mask {
  kernels.markDiffering(held(latest, glance), other.put(from.y, from.u, from.v), among.length, things.put(among));
  return things.get(out);
}

/** How many cells things had covered, away from hands, and how many of those they have left. */
export function cellsLeft(was: CellMasks, now: CellMasks): { covered: number; left: number } {
  const cells = now.things.length;
  const before = [held(other, was.glance), otherThings.hold(was.things), heldOrNone(otherHands, was.hands, cells)];
  kernels.countLeft(...before, held(latest, now.glance), things.hold(now.things), cells, numbers.reserve(8));
  const [covered = 0, left = 0] = numbers.get(new Int32Array(2));
  return { covered, left };
}

/** Of the cells in either mask, the share that is in only one. */
export function shareChanged(was: Mask | undefined, now: Mask): number {
  kernels.countMoved(heldOrNone(otherHands, was, now.length), hands.hold(now), now.length, numbers.reserve(8));
  const [either = 0, one = 0] = numbers.get(new Int32Array(2));
  return one / either;
}

/** What some cell of a block has done. */
export const BLOCK = { brighter: 1, darker: 2, thingCameOrWent: 4, underHand: 8 } as const;

/** The `BLOCK` flags of each square of `side` cells, row by row. */
export function blockChanges({ columns, rows, cells }: Grid, side: number, was: CellMasks, now: CellMasks): Uint8Array {
  const blocks = new Uint8Array(Math.ceil(columns / side) * Math.ceil(rows / side));
  kernels.markBlocks(
    other.put(was.glance.y),
    held(latest, now.glance),
    otherThings.hold(was.things),
    things.hold(now.things),
    heldOrNone(otherHands, was.hands, cells),
    heldOrNone(hands, now.hands, cells),
    columns,
    rows,
    side,
    numbers.reserve(blocks.length),
  );
  return numbers.get(blocks);
}
