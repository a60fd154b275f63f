// Where coaches stand their figures. A spot is in mm: `ahead` of the line toward the goal that the offense attacks, and
// `y` across the board.
import type { Random } from '../../maths/random.ts';
import type { Role } from './truth.ts';

export interface Spot {
  readonly role: Role;
  readonly ahead: number;
  readonly y: number;
}

export interface Formation {
  readonly offense: readonly Spot[];
  readonly defense: readonly Spot[];
}

export interface Sizes {
  readonly yardMm: number;
  /** Half the field's width. */
  readonly sideMm: number;
  readonly baseMm: { readonly lengthMm: number; readonly widthMm: number };
}

const row = (role: Role, ahead: number, ys: readonly number[]): Spot[] => ys.map((y) => ({ role, ahead, y }));
const spread = (count: number, apart: number, middle = 0): number[] =>
  Array.from({ length: count }, (_, i) => middle + (i - (count - 1) / 2) * apart);

/** `middle` is where the ball is, across the board. The quarterback comes last. */
export function scrimmage(random: Random, { sideMm, baseMm }: Sizes, middle: number): Formation {
  const [front, apart] = [baseMm.lengthMm / 2 + random.between(2.5, 5), baseMm.widthMm + random.between(3, 6)];
  const strong = random.pick([-1, 1]);
  const wide = (side: number): number => side * sideMm * random.between(0.62, 0.85);
  const deep = front + baseMm.lengthMm + random.between(8, 28);
  const ends = random.pick([
    [wide(-strong), middle + 3 * strong * apart],
    [wide(-strong), wide(strong)],
  ]);
  const slot = { role: 'receiver', ahead: -front - random.between(22, 34), y: wide(strong) * 0.85 } as const;
  const backs = random.pick([
    row('receiver', -deep - 4, spread(2, 3.4 * apart, middle)),
    [...row('receiver', -deep - 36, [middle]), ...row('receiver', -deep, [middle - 2.4 * strong * apart])],
    [...row('receiver', -deep - 8, [middle + 1.8 * strong * apart]), { ...slot, y: -slot.y }],
  ]);
  const [rushers, backers] = random.pick([
    [4, 3],
    [3, 4],
    [5, 2],
  ] as const);
  return {
    offense: [
      ...row('lineman', -front, spread(5, apart, middle)),
      ...row('receiver', -front, ends),
      slot,
      ...backs,
      { role: 'quarterback', ahead: -deep, y: middle },
    ],
    defense: [
      ...row('defender', front + random.between(0, 5), spread(rushers, apart * random.between(1, 1.3), middle)),
      ...row('defender', front + random.between(40, 55), spread(backers, apart * random.between(1.9, 2.6), middle)),
      ...row('defender', front + random.between(25, 55), [wide(-1), wide(1)]),
      ...row('defender', front + random.between(95, 130), spread(2, sideMm * random.between(0.6, 0.9))),
    ],
  };
}

/** Ten figures in front of a punter or place kicker. `returnerMm` is how far off a punt returner waits. */
export function scrimmageKick(random: Random, { sideMm, baseMm }: Sizes, returnerMm?: number): Formation {
  const [front, apart] = [baseMm.lengthMm / 2 + random.between(2.5, 5), baseMm.widthMm + random.between(3, 5)];
  const outside = returnerMm ? 0.75 * sideMm : 4 * apart;
  const last = { role: 'defender', ahead: returnerMm ?? front + 90, y: random.normal(30) } as const;
  return {
    offense: [
      ...row('lineman', -front, spread(5, apart)),
      ...row('receiver', -front, [-3 * apart, 3 * apart, -outside, outside]),
      ...row('receiver', -front - baseMm.lengthMm - 5, [random.pick([-2, 2]) * apart]),
    ],
    defense: [
      ...row('defender', front + 2, spread(6, 1.1 * apart)),
      ...row('defender', front + 12, spread(2, 2 * outside + 20)),
      ...row('defender', front + 50, spread(2, 4 * apart)),
      last,
    ],
  };
}

/** KO-2, measured from the kickers' goal line. */
export function kickoff(random: Random, { yardMm, sideMm, baseMm }: Sizes): Formation {
  const lanes = spread(11, (sideMm * random.between(1.7, 1.85)) / 10).filter((_, i) => i !== 5);
  const half = baseMm.lengthMm / 2 + 1;
  return {
    offense: row('coverage', 65 * yardMm - half, lanes),
    defense: [
      ...row('defender', 70 * yardMm + half, lanes),
      { role: 'defender', ahead: random.between(90, 97) * yardMm, y: random.normal(30) },
    ],
  };
}
