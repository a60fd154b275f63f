// A thing that moves brightens some cells and darkens others close by. Flicker, exposure and the edge of a passing
// shadow do only one or the other, so they are not taken for motion.
import type { Glance, Grid } from './grid.ts';

/** About one base. */
const BLOCK_CELLS = 6;
/** In levels of 255: above the noise of a dim, compressed picture. */
const CHANGE_LEVELS = 6;
/** Where one band of flicker meets the next, a block is both brighter and darker, by up to this share of its level. */
const FLICKER_SHARE = 0.09;
/** Fingers that match the paint, and the figures they push, lie this many blocks from the hand as it was found. */
const HAND_REACH_BLOCKS = 2;

/** Counts of blocks, each about the size of a base. */
export interface Motion {
  readonly byHands: number;
  readonly elsewhere: number;
  readonly blocks: number;
}

const BRIGHTER = 1;
const DARKER = 2;

export function motionBetween(grid: Grid, before: Glance, now: Glance, hands: readonly Uint8Array[]): Motion {
  const across = Math.ceil(grid.columns / BLOCK_CELLS);
  const down = Math.ceil(grid.rows / BLOCK_CELLS);
  const changes = new Uint8Array(across * down);
  const handled = new Uint8Array(across * down);
  for (let row = 0, cell = 0; row < grid.rows; row++) {
    const firstBlock = Math.floor(row / BLOCK_CELLS) * across;
    for (let column = 0; column < grid.columns; column++, cell++) {
      const change = now.y[cell]! - before.y[cell]!;
      if (Math.abs(change) > CHANGE_LEVELS + FLICKER_SHARE * before.y[cell]!)
        changes[firstBlock + Math.floor(column / BLOCK_CELLS)]! |= change > 0 ? BRIGHTER : DARKER;
    }
    for (const hand of hands)
      for (let column = 0; column < grid.columns; column++)
        if (hand[row * grid.columns + column]) handled[firstBlock + Math.floor(column / BLOCK_CELLS)] = 1;
  }

  const nearHand = (block: number): boolean => {
    const [row, column] = [Math.floor(block / across), block % across];
    for (let r = Math.max(row - HAND_REACH_BLOCKS, 0); r <= Math.min(row + HAND_REACH_BLOCKS, down - 1); r++)
      for (let c = Math.max(column - HAND_REACH_BLOCKS, 0); c <= Math.min(column + HAND_REACH_BLOCKS, across - 1); c++)
        if (handled[r * across + c]) return true;
    return false;
  };
  let byHands = 0;
  let elsewhere = 0;
  changes.forEach((change, block) => {
    if (change !== (BRIGHTER | DARKER)) return;
    if (hands.length > 0 && nearHand(block)) byHands++;
    else elsewhere++;
  });
  return { byHands, elsewhere, blocks: changes.length };
}
