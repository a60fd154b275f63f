import type { Field } from '../../calibration/table.ts';
import type { Point, Point3 } from '../../calibration/units.ts';
import type { Random } from '../../maths/random.ts';
import { anyColour, type Colour, skin } from './colour.ts';
import { type Capsule, direction, flatSlab, moved, type Solid, UP } from './solid.ts';

/** A hand with its fingertips at `tips`, and an arm that comes in from `bearing`. The same seed gives the same hand. */
export function hand(random: Random, tips: Point3, bearing: number): Capsule[] {
  const colour = skin(random);
  const size = random.between(0.75, 1.1);
  const back = direction(bearing, random.between(0.3, 0.7));
  const across = direction(bearing + Math.PI / 2);
  const knuckles = moved(tips, back, 70 * size);
  const wrist = moved(knuckles, direction(bearing, 0.25), 80 * size);
  const cuff = moved(wrist, direction(bearing, 0.3), random.between(30, 160));
  const solids: Capsule[] = [
    { from: wrist, to: cuff, radius: 25 * size, colour },
    { from: cuff, to: moved(cuff, direction(bearing, 0.3), 260), radius: 36 * size, colour: anyColour(random) },
  ];
  for (const finger of [-2, -1, 0, 1, 2]) {
    const root = moved(knuckles, across, finger * 16 * size);
    const tip = moved(
      moved(tips, across, finger * random.between(5, 15)),
      back,
      Math.abs(finger) * random.between(0, 22),
    );
    solids.push({ from: root, to: tip, radius: 8 * size, colour });
    solids.push({ from: root, to: moved(wrist, across, finger * 5), radius: 15 * size, colour });
  }
  return solids;
}

/** A ball `lengthMm` long, which points toward `heading`. */
export function ball(centre: Point3, lengthMm: number, colour: Colour, heading = 0): Solid[] {
  const radius = 0.3 * lengthMm;
  const end = (sign: number): Point3 => moved(centre, direction(heading), sign * (lengthMm / 2 - radius));
  return [{ from: end(-1), to: end(1), radius, colour }];
}

/** Something that is not a figure: a down marker, a chain's stake, a stray ball or a post. */
export function randomProp(random: Random, at: Point): Solid[] {
  const colour = anyColour(random);
  const foot = { ...at, z: 2 };
  if (random.chance(0.4)) return ball({ ...at, z: 3 }, random.between(6, 11), colour);
  const top = moved(foot, UP, random.between(15, 60));
  const bar = direction(random.angle());
  const stand = random.chance(0.5) ? colour : anyColour(random);
  const head = random.pick<Solid>([
    { from: moved(top, bar, -4), to: moved(top, bar, random.between(4, 50)), radius: 1.5, colour },
    { from: top, to: moved(top, UP, random.between(0.1, 8)), radius: random.between(2.5, 6), colour },
    flatSlab(top, random.angle(), [random.between(3, 7), random.between(1, 6), random.between(2, 7)], 1, colour),
  ]);
  const chain = { from: foot, to: moved(foot, bar, random.between(45, 120)), radius: 0.7, colour: anyColour(random) };
  return [
    flatSlab(foot, random.angle(), [random.between(3, 10), random.between(3, 7), 2], 2.5, stand),
    { from: foot, to: top, radius: random.between(0.8, 2), colour: stand },
    head,
    ...(random.chance(0.4) ? [chain] : []),
  ];
}

/** Walls are drawn in short lengths, because a lens bends a long one out of its bounding box. */
const WALL_PIECE_MM = 50;

export function walls(
  { walls: { left, right, top, bottom } }: Field,
  heightMm: number,
  thickMm: number,
  colour: Colour,
): Solid[] {
  const half = thickMm / 2;
  const run = (from: Point, heading: number, lengthMm: number): Solid[] => {
    const pieces = Math.ceil(lengthMm / WALL_PIECE_MM);
    const piece = lengthMm / pieces;
    return Array.from({ length: pieces }, (_, i) => {
      const centre = moved({ ...from, z: heightMm / 2 }, direction(heading), (i + 0.5) * piece);
      return flatSlab(centre, heading, [piece / 2 + 0.1, half, heightMm / 2], 0, colour);
    });
  };
  return [
    ...[top - half, bottom + half].flatMap((y) => run({ x: left - thickMm, y }, 0, right - left + 2 * thickMm)),
    ...[left - half, right + half].flatMap((x) => run({ x, y: top }, Math.PI / 2, bottom - top)),
  ];
}

const POST_RADIUS_MM = 1.3;
const UPRIGHT_MM = 70;
const POST_COLOUR: Colour = [0.85, 0.7, 0.03];

/** The goal at one end (-1 for the left): its U, and the support that curves back under it. */
export function goalPost({ lengthMm, goal }: Field, end: number): { frame: Solid[]; support: Solid[] } {
  const at = (behind: number, y: number, z: number): Point3 => ({
    x: lengthMm / 2 + end * (lengthMm / 2 + goal.behindGoalLineMm + behind),
    y,
    z,
  });
  const rod = (from: Point3, to: Point3): Solid => ({ from, to, radius: POST_RADIUS_MM, colour: POST_COLOUR });
  const [half, bar] = [goal.widthMm / 2, goal.crossbarMm];
  return {
    frame: [
      rod(at(0, -half, bar), at(0, half, bar)),
      ...[-half, half].map((y) => rod(at(0, y, bar), at(0, y, bar + UPRIGHT_MM))),
    ],
    support: [rod(at(0, 0, bar), at(18, 0, bar - 14)), rod(at(18, 0, bar - 14), at(18, 0, 0))],
  };
}
