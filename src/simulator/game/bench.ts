import type { Field } from '../../calibration/table.ts';
import type { Point3 } from '../../calibration/units.ts';
import { PASSER, SQUADS } from '../cast.ts';
import type { Placing } from '../scene/player.ts';
import type { Venue } from '../venue.ts';

/** Where a thing waits, on the table beyond the walls. */
export function benchOf({ lengthMm, walls }: Field, id: number): Placing {
  const side = SQUADS.away.includes(id) ? 1 : -1;
  const x = lengthMm / 2 + (id < PASSER ? 30 * ((id % SQUADS.home.length) - 5) : 130 * (id - PASSER - 3));
  return { centre: { x, y: side * (walls.bottom + (id < PASSER ? 150 : 195)) }, heading: 0 };
}

export const ballBench = ({ field, ball }: Venue): Point3 => ({
  x: field.lengthMm / 4,
  y: field.walls.bottom + 170,
  z: ball.radiusMm,
});

/** Where the nth spare stands, in a corner inside the walls. */
export function cornerOf({ walls }: Field, n: number): Placing {
  const x = n % 2 === 0 ? walls.left + 14 : walls.right - 14;
  return { centre: { x, y: walls.top + 22 + 36 * (n >> 1) }, heading: Math.PI / 2 };
}
