import type { Figure, Role } from '../../src/officiating/figure.ts';
import { type Actor, BASE } from './studio.ts';

/** Each figure's role, and his place in mm: from the line toward the goal that the offense attacks, and across. */
const SCRIMMAGE: readonly (readonly [Role, number, number])[] = [
  ...[-46, -23, 0, 23, 46].map((y) => ['lineman', -17, y] as const),
  ['skill', -17, -72],
  ['skill', -17, 150],
  ['skill', -42, -150],
  ['skill', -42, 100],
  ['skill', -75, -45],
  ['quarterback', -60, 0],
  ...[-36, -12, 12, 36].map((y) => ['defender', 17, y] as const),
  ...[-65, 0, 65].map((y) => ['defender', 60, y] as const),
  ...[-150, 150].map((y) => ['defender', 45, y] as const),
  ...[-70, 70].map((y) => ['defender', 105, y] as const),
];

/** Ids in `scrimmage`. */
export const IDS = { center: 2, wideReceiver: 6, back: 9, quarterback: 10, corner: 19, safety: 21 };

/** Both teams lined up, as the figures that a perfect camera would report and as actors to film. */
export function scrimmage(lineMm: number, toward: 1 | -1 = 1, offense: 'home' | 'away' = 'home'): (Figure & Actor)[] {
  return SCRIMMAGE.map(([role, ahead, y], id) => {
    const attacking = role !== 'defender';
    return {
      id,
      role,
      side: attacking ? 'offense' : 'defense',
      kit: attacking === (offense === 'home') ? 'home' : 'away',
      centre: { x: lineMm + toward * ahead, y },
      heading: attacking === toward > 0 ? 0 : Math.PI,
      ...BASE,
      errorMm: 0.3,
      sure: true,
      hidden: false,
    };
  });
}
