// A thing that moves brightens some cells and darkens others close by. Flicker, exposure and the edge of a passing
// shadow do only one or the other, so they are not taken for motion.
import type { Point } from '../../calibration/units.ts';
import { BLOCK, blockChanges, type CellMasks } from './cells.ts';
import type { Grid } from './grid.ts';

/** About one base. */
const BLOCK_CELLS = 6;
/** Fingers that match the paint, and the figures they push, lie this many blocks from the hand as it was found. */
const HAND_REACH_BLOCKS = 2;

/** What moved, in blocks about the size of a base. */
export interface Motion {
  readonly byHands: number;
  /** The middle of each block in which a thing moved with no hand near. */
  readonly elsewhere: readonly Point[];
  /** How many blocks with no hand near have had a thing come or go, however small. A ball may do no more. */
  readonly glints: number;
  /** The share of the blocks with no hand near in which anything moved, the paint included. */
  readonly share: number;
}

export function motionBetween(grid: Grid, before: CellMasks, now: CellMasks): Motion {
  const { columns, rows } = grid;
  const across = Math.ceil(columns / BLOCK_CELLS);
  const down = Math.ceil(rows / BLOCK_CELLS);
  const changes = blockChanges(grid, BLOCK_CELLS, before, now);
  const nearHand = (row: number, column: number): boolean => {
    for (let r = Math.max(row - HAND_REACH_BLOCKS, 0); r <= Math.min(row + HAND_REACH_BLOCKS, down - 1); r++)
      for (let c = Math.max(column - HAND_REACH_BLOCKS, 0); c <= Math.min(column + HAND_REACH_BLOCKS, across - 1); c++)
        if (changes[r * across + c]! & BLOCK.underHand) return true;
    return false;
  };
  const middle = (block: number, count: number): number => Math.min(block * BLOCK_CELLS + BLOCK_CELLS / 2, count - 1);
  const elsewhere: Point[] = [];
  let [byHands, moved, glints] = [0, 0, 0];
  changes.forEach((change, block) => {
    const moves = change & BLOCK.brighter && change & BLOCK.darker;
    if (!moves && !(change & BLOCK.thingCameOrWent)) return;
    const [row, column] = [Math.floor(block / across), block % across];
    if ((before.hands || now.hands) && nearHand(row, column)) {
      if (moves) byHands++;
      return;
    }
    if (moves) moved++;
    if (!(change & BLOCK.thingCameOrWent)) return;
    glints++;
    if (moves) elsewhere.push(grid.centreOf(middle(row, rows) * columns + middle(column, columns)));
  });
  return { byHands, elsewhere, glints, share: moved / changes.length };
}
