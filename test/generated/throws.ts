// Throws among figures made of rods, flown by the simulator. Every ball and pose is drawn afresh from the seed.
import type { Point3 } from '../../src/calibration/units.ts';
import type { Random } from '../../src/maths/random.ts';
import type { Figure } from '../../src/officiating/figure.ts';
import { type Ball, bodyOf, fly, type Launch } from '../../src/simulator/physics/ball.ts';
import { place } from '../../src/simulator/scene/player.ts';
import { flatSlab, type Solid } from '../../src/simulator/scene/solid.ts';

export { aimed, shortOf } from '../../src/simulator/physics/ball.ts';

export interface Played {
  /** Where the ball is in each millisecond from the launch. */
  path: readonly Point3[];
  contacts: { ms: number; at: Point3; figure?: Figure }[];
}

export interface Player extends Figure {
  /** At the origin and facing +x. */
  mould: Solid[];
}

const DECK_MM = 6;
const GREY = [0.3, 0.3, 0.3] as const;

export const rod = (from: Point3, to: Point3, radius: number): Solid => ({ from, to, radius, colour: GREY });

export const anyBall = (random: Random): Ball => ({
  radiusMm: random.between(2.1, 3.2),
  dragPerMm: Math.exp(random.between(Math.log(0.0001), Math.log(0.0009))),
  bounciness: random.between(0.2, 0.5),
  slip: random.between(0.5, 0.85),
});

export function posed(figure: Figure, random: Random): Player {
  const top = random.between(32, 38);
  const lean = random.between(0, 5);
  const at = (x: number, y: number, z: number) => ({ x, y, z });
  const limbs = [-1, 1].flatMap((side) => [
    rod(at(random.between(-5, 5), 4 * side, DECK_MM), at(0, 2 * side, top / 2), 2.2),
    rod(
      at(lean, 5 * side, 0.78 * top),
      at(random.between(0, 12), side * random.between(5, 10), random.between(20, 32)),
      1.6,
    ),
  ]);
  const base = flatSlab(at(0, 0, 0), 0, [figure.lengthMm / 2, figure.widthMm / 2, DECK_MM], 3, GREY);
  const [trunk, head] = [rod(at(0, 0, top / 2), at(lean, 0, 0.75 * top), 4.3), at(lean + 1, 0, top - 3)];
  return { ...figure, mould: [base, ...limbs, trunk, rod(head, head, 3)] };
}

/** `furniture` is whatever else stands in the way, in its place on the table. */
export function play(launch: Launch, ball: Ball, players: readonly Player[], random: Random, furniture: Solid[] = []) {
  const bodies = [
    ...players.map((player) => bodyOf(player, place(player.mould, player))),
    ...furniture.map((solid) => bodyOf(solid, [solid])),
  ];
  const { path, contacts } = fly(launch, ball, bodies, random, { ms: 600 });
  return { path, contacts: contacts.map(({ ms, at, what }) => ({ ms, at, figure: what })) };
}
