// Throws among figures made of rods, flown by the simulator. Every ball and pose is drawn afresh from the seed.
import type { Point3 } from '../../src/calibration/units.ts';
import type { Random } from '../../src/maths/random.ts';
import { offsetFrom } from '../../src/observations/base.ts';
import type { Figure } from '../../src/officiating/figure.ts';
import { type Ball, bodyOf, fly, type Launch } from '../../src/simulator/physics/ball.ts';
import { flatSlab } from '../../src/simulator/scene/solid.ts';

export { aimed, shortOf } from '../../src/simulator/physics/ball.ts';

export interface Played {
  /** Where the ball is in each millisecond from the launch. */
  path: readonly Point3[];
  contacts: { ms: number; at: Point3; figure?: Figure }[];
}

export interface Player extends Figure {
  rods: [Point3, Point3, number][];
}

const DECK_MM = 6;

export const anyBall = (random: Random): Ball => ({
  radiusMm: random.between(2.1, 3.2),
  dragPerMm: Math.exp(random.between(Math.log(0.0001), Math.log(0.0009))),
  bounciness: random.between(0.2, 0.5),
  slip: random.between(0.5, 0.85),
});

export function posed(figure: Figure, random: Random): Player {
  const top = random.between(32, 38);
  const lean = random.between(0, 5);
  const at = (ahead: number, aside: number, z: number) => ({ ...offsetFrom(figure, ahead, aside), z });
  const limbs = [-1, 1].flatMap((side): Player['rods'] => [
    [at(random.between(-5, 5), 4 * side, DECK_MM), at(0, 2 * side, top / 2), 2.2],
    [
      at(lean, 5 * side, 0.78 * top),
      at(random.between(0, 12), side * random.between(5, 10), random.between(20, 32)),
      1.6,
    ],
  ]);
  const head = at(lean + 1, 0, top - 3);
  return { ...figure, rods: [...limbs, [at(0, 0, top / 2), at(lean, 0, 0.75 * top), 4.3], [head, head, 3]] };
}

export function play(launch: Launch, ball: Ball, players: readonly Player[], random: Random): Played {
  const colour = [0, 0, 0] as const;
  const bodies = players.map((player) => {
    const { centre, heading, lengthMm, widthMm, rods } = player;
    const base = flatSlab({ ...centre, z: 0 }, heading, [lengthMm / 2, widthMm / 2, DECK_MM], 3, colour);
    return bodyOf(player, [base, ...rods.map(([from, to, radius]) => ({ from, to, radius, colour }))]);
  });
  const { path, contacts } = fly(launch, ball, bodies, random, { ms: 600 });
  return { path, contacts: contacts.map(({ ms, at, what }) => ({ ms, at, figure: what })) };
}
