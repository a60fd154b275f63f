// Throws stepped through a small physics of their own: a ball with drag, figures made of rods, and rough contacts.
// It shares no numbers with the referee's model, and every table, ball and pose is drawn afresh from the seed.
import { distance, type Point, type Point3 } from '../../src/calibration/units.ts';
import type { Random } from '../../src/maths/random.ts';
import { clamp } from '../../src/maths/statistics.ts';
import { beyondRectangle, offsetFrom, relativeTo } from '../../src/observations/base.ts';
import type { Figure } from '../../src/officiating/figure.ts';

export interface Ball {
  radiusMm: number;
  dragPerMm: number;
  bounciness: number;
  /** The share of its sliding speed that it keeps at a contact. */
  slip: number;
}

export interface Throw {
  from: Point3;
  /** In mm/ms. */
  velocity: Point3;
}

export interface Played {
  /** Where the ball is in each millisecond from the launch. */
  path: Point3[];
  contacts: { ms: number; at: Point3; figure?: Figure }[];
}

export interface Player extends Figure {
  rods: [Point3, Point3, number][];
}

const GRAVITY = 0.00981;
const STEPS_PER_MS = 4;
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

/** The throw from `from` that is at `target` after `ms`, if nothing is in the way. */
export function aimed(from: Point3, target: Point3, ms: number, ball: Ball): Throw {
  let velocity = { x: 0, y: 0, z: 0 };
  for (let shot = 0; shot < 5; shot++) {
    const [p, v] = [{ ...from }, { ...velocity }];
    for (let step = 0; step < ms * STEPS_PER_MS; step++) advance(p, v, ball);
    velocity = plus(velocity, plus(target, p, -1), 1 / ms);
  }
  return { from, velocity };
}

export function play({ from, velocity }: Throw, ball: Ball, players: readonly Player[], random: Random): Played {
  const [p, v] = [{ ...from }, { ...velocity }];
  const played: Played = { path: [], contacts: [] };
  for (let step = 0; step < 600 * STEPS_PER_MS; step++) {
    if (step % STEPS_PER_MS === 0) played.path.push({ ...p });
    advance(p, v, ball);
    const figure = players.find((each) => distance(each.centre, p) < 25 && clearance(each, p) < ball.radiusMm);
    if (!figure && p.z > ball.radiusMm) continue;
    const normal = figure ? normalOf(figure, p) : { x: 0, y: 0, z: 1 };
    const into = v.x * normal.x + v.y * normal.y + v.z * normal.z;
    if (into >= 0) continue;
    if (into < -0.06 || figure) played.contacts.push({ ms: step / STEPS_PER_MS, at: { ...p }, figure });
    // A ball that is not round comes off each contact a little differently; a gentle one just rolls on.
    const hard = into < -0.06;
    const slide = plus(v, normal, -into);
    const keeps = hard ? clamp(ball.slip + random.normal(0.08), 0.3, 0.97) : 0.9985;
    const aside = hard ? random.normal(0.1) : 0;
    const turned = {
      x: keeps * (slide.x - aside * slide.y),
      y: keeps * (slide.y + aside * slide.x),
      z: keeps * slide.z,
    };
    Object.assign(v, plus(turned, normal, hard ? -into * ball.bounciness * random.between(0.75, 1.25) : 0));
  }
  return played;
}

const plus = (a: Point3, b: Point3, times: number) => ({
  x: a.x + times * b.x,
  y: a.y + times * b.y,
  z: a.z + times * b.z,
});

function advance(p: { x: number; y: number; z: number }, v: typeof p, ball: Ball): void {
  const kept = 1 - (ball.dragPerMm * Math.sqrt(v.x * v.x + v.y * v.y + v.z * v.z)) / STEPS_PER_MS;
  v.x *= kept;
  v.y *= kept;
  v.z = v.z * kept - GRAVITY / STEPS_PER_MS;
  p.x += v.x / STEPS_PER_MS;
  p.y += v.y / STEPS_PER_MS;
  p.z += v.z / STEPS_PER_MS;
}

function clearance(player: Player, p: Point3): number {
  const { ahead, aside } = relativeTo(player, p);
  const beside = beyondRectangle(ahead, aside, player.lengthMm / 2, player.widthMm / 2, 3);
  const base = beside > 0 && p.z > DECK_MM ? Math.hypot(beside, p.z - DECK_MM) : Math.max(beside, p.z - DECK_MM);
  const rods = player.rods.map(([a, b, radius]) => {
    const [rod, to] = [plus(b, a, -1), plus(p, a, -1)];
    const share = (to.x * rod.x + to.y * rod.y + to.z * rod.z) / (rod.x ** 2 + rod.y ** 2 + rod.z ** 2 + 1e-9);
    const off = plus(to, rod, -clamp(share, 0, 1));
    return Math.sqrt(off.x ** 2 + off.y ** 2 + off.z ** 2) - radius;
  });
  return Math.min(base, ...rods);
}

function normalOf(player: Player, p: Point3): Point3 {
  const slope = (axis: keyof Point3) => clearance(player, { ...p, [axis]: p[axis] + 0.01 }) - clearance(player, p);
  const [x, y, z] = [slope('x'), slope('y'), slope('z')];
  const size = Math.hypot(x, y, z);
  return { x: x / size, y: y / size, z: z / size };
}

/** The point `mm` short of `target` on the way from `from`. */
export function shortOf(target: Point, from: Point, mm: number): Point {
  const share = mm / distance(from, target);
  return { x: target.x + share * (from.x - target.x), y: target.y + share * (from.y - target.y) };
}
