// A thing that moves brightens some cells and darkens others close by. Flicker, exposure and the edge of a passing
// shadow do only one or the other, so they are not taken for motion.
import type { Point } from '../../calibration/units.ts';
import type { Reading } from './background.ts';
import type { Grid, Mask } from './grid.ts';

/** About one base. */
const BLOCK_CELLS = 6;
/** In levels of 255: above the noise of a dim, compressed picture. */
const CHANGE_LEVELS = 6;
/** Where one band of flicker meets the next, a block is both brighter and darker, by up to this share of its level. */
const FLICKER_SHARE = 0.09;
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

const BRIGHTER = 1;
const DARKER = 2;
const OF_A_THING = 4;

export function motionBetween(grid: Grid, before: Reading, now: Reading, hands: readonly Mask[]): Motion {
  const { columns, rows } = grid;
  const across = Math.ceil(columns / BLOCK_CELLS);
  const down = Math.ceil(rows / BLOCK_CELLS);
  const changes = new Uint8Array(across * down);
  const handled = new Uint8Array(across * down);
  const [was, is] = [before.glance.y, now.glance.y];
  for (let row = 0, cell = 0; row < rows; row++) {
    const firstBlock = Math.floor(row / BLOCK_CELLS) * across;
    for (let column = 0; column < columns; column++, cell++) {
      const change = is[cell]! - was[cell]!;
      if (Math.abs(change) <= CHANGE_LEVELS + FLICKER_SHARE * was[cell]!) continue;
      const thing = before.things[cell] !== now.things[cell] ? OF_A_THING : 0;
      changes[firstBlock + Math.floor(column / BLOCK_CELLS)]! |= thing | (change > 0 ? BRIGHTER : DARKER);
    }
    for (const hand of hands)
      for (let column = 0; column < columns; column++)
        if (hand[row * columns + column]) handled[firstBlock + Math.floor(column / BLOCK_CELLS)] = 1;
  }

  const nearHand = (row: number, column: number): boolean => {
    for (let r = Math.max(row - HAND_REACH_BLOCKS, 0); r <= Math.min(row + HAND_REACH_BLOCKS, down - 1); r++)
      for (let c = Math.max(column - HAND_REACH_BLOCKS, 0); c <= Math.min(column + HAND_REACH_BLOCKS, across - 1); c++)
        if (handled[r * across + c]) return true;
    return false;
  };
  const middle = (block: number, count: number): number => Math.min(block * BLOCK_CELLS + BLOCK_CELLS / 2, count - 1);
  const elsewhere: Point[] = [];
  let [byHands, moved, glints] = [0, 0, 0];
  changes.forEach((change, block) => {
    const moves = change & BRIGHTER && change & DARKER;
    if (!moves && !(change & OF_A_THING)) return;
    const [row, column] = [Math.floor(block / across), block % across];
    if (hands.length > 0 && nearHand(row, column)) {
      if (moves) byHands++;
      return;
    }
    if (moves) moved++;
    if (!(change & OF_A_THING)) return;
    glints++;
    if (moves) elsewhere.push(grid.centreOf(middle(row, rows) * columns + middle(column, columns)));
  });
  return { byHands, elsewhere, glints, share: moved / changes.length };
}
