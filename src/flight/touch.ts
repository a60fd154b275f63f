// What the ball can meet, as a prior: where each thing can be met, how often, and how the ball comes off it.
// Each part writes whitened residuals and returns the log of its density's peak, so that paths with different
// touches can be compared. The spreads are wide enough for felt and foam, on metal and on fibreboard.

import { wallErrorMm } from '../calibration/table.ts';
import { distance, type Point, type Point3 } from '../calibration/units.ts';
import { facingAt, fromOutline } from './base-edge.ts';
import { placeOnBody } from './body.ts';
import { type Measurements, type Obstacle, seenAt } from './measurements.ts';
import type { BallState, Velocity } from './path.ts';
import { fromPosts } from './posts.ts';

export type Touch =
  /** After `roll` the ball stays down. A `glance` is off a known prop, and a `prop` anything that is not known. */
  | { readonly kind: 'bounce' | 'roll' | 'wall' | 'glance' | 'prop'; readonly figure?: undefined }
  /** `base` is the side of a base, and `deck` its top. */
  | { readonly kind: 'body' | 'base' | 'deck'; readonly figure: Obstacle };

export const onSurface = ({ kind }: Touch): boolean => kind === 'bounce' || kind === 'roll';

/** PASS-3, PASS-12: the surface and the props only lie on a throw's way. */
export const isHit = (touch: Touch): boolean => !onSurface(touch) && touch.kind !== 'glance';

/** The ball's centre at a contact is between its short and its long half-axis from what it meets. */
const TUMBLE_MM = 1;
/** One throw in a hundred meets a prop, in a flight of 200 ms. */
const PROPS_PER_MS = 5e-5;
/** A turn this near a goal post needs no other excuse. */
const POST_REACH_MM = 10;
/** A rolling ball that is not round swerves about ten times a second. */
const SWERVES_PER_MS = 0.01;

/**
 * Rebounds. The ball `keeps` a share of its velocity along the surface and `keepsFall` of its fall; `along`, `aside`
 * and `up` are the spreads about that, as shares of its speed.
 */
export const BOUNCE = { keeps: 0.62, keepsFall: -0.33, along: 0.17, aside: 0.14, up: 0.12 };
const SWERVE = { keeps: 0.85, keepsFall: 0, along: 0.2, aside: 0.16, up: 0 };
/** A figure's shape is unknown, so a hit may be anything from square to glancing. */
const HIT = { keeps: 0.05, keepsFall: 0.15, along: 0.36, aside: 0.28, up: 0.2 };
/** The side of a base lets the ball slide along it, and gives back a share of its speed straight in. */
const EDGE = { keeps: 0.55, keepsFall: 0.1, along: 0.2, aside: 0.2, up: 0.22 };
const EDGE_RETURNS = 0.3;
/** Nothing on a still board speeds the ball up, to within this share. */
const NO_GAIN = 0.03;
/** Even slippery paint takes this much of the speed along it for each unit of fall, until the ball spins freely. */
const GRIP = { perFall: 0.25, most: 0.15 };
/** No rebound is known better than this, in mm/ms. */
const LEAST_SPREAD = 0.025;
/** Hops that start slower than this, in mm/ms, are under a millimetre high and pass for rolling. */
const ROLLING_LIFT = 0.14;
/** The share of its speed that a rolling ball loses in 100 ms. */
export const SLOWING = { usual: 0.45, spread: 0.4, perMs: 0.01 };

const ROOT_TAU = Math.sqrt(2 * Math.PI);
const above = (value: number, limit: number): number => Math.max(0, value - limit);

export function fromWall({ left, right, top, bottom }: Measurements['walls'], { x, y }: Point): number {
  return Math.min(x - left, right - x, y - top, bottom - y);
}

/** How well the wall nearest a point is known. */
function errorOfWall(walls: Measurements['walls'], point: Point): number {
  const isEnd = Math.min(point.x - walls.left, walls.right - point.x) <= fromWall(walls, point);
  return wallErrorMm(walls, isEnd ? 'x' : 'y');
}

const BOARD = { z: 0, spread: TUMBLE_MM };
/** Beyond the walls the ball comes down on the rim, or on whatever the board stands on. */
const OFF_THE_BOARD = { z: -30, spread: 35 };

export const floorUnder = ({ walls }: Measurements, ball: Point): typeof BOARD =>
  fromWall(walls, ball) < -errorOfWall(walls, ball) ? OFF_THE_BOARD : BOARD;

/** The surface cannot be met where a base stands on it. */
function underBase({ obstacles, radiusMm }: Measurements, ball: Point): number {
  let worst = 0;
  for (const base of obstacles) {
    if (Math.abs(ball.x - base.centre.x) + Math.abs(ball.y - base.centre.y) > base.lengthMm) continue;
    worst = Math.max(worst, above(radiusMm / 2, fromOutline(base, ball)) / (2 * TUMBLE_MM + base.errorMm));
  }
  return worst;
}

/** How far a throw is from the nearest goal post, marker or stake. A prop is known only as the camera sees it. */
export function fromProps({ field, props, eye }: Measurements, ball: Point3): number {
  const { frame, support } = fromPosts(field, ball);
  const seen = seenAt(eye, ball);
  return Math.min(frame, support, ...props.map(({ centre, radiusMm }) => above(distance(centre, seen), radiusMm)));
}

export const PLACE_RESIDUALS = 3;

/** How well the arriving `ball` is placed to meet `touch`. Returns the peak rate of such meetings, per ms. */
export function place(
  scene: Measurements,
  touch: Touch,
  ball: BallState,
  leaving: Velocity,
  rolling: boolean,
  out: Float64Array,
  at: number,
): number {
  const { radiusMm, equipment, body } = scene;
  const level = Math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy) + 1e-6;
  out[at] = 0;
  out[at + 1] = 0;
  const floor = floorUnder(scene, ball);
  out[at + 2] = above(floor.z + radiusMm, ball.z) / floor.spread;
  switch (touch.kind) {
    case 'bounce':
    case 'roll':
      if (rolling) return SWERVES_PER_MS;
      out[at] = above(ball.vz, 0) / LEAST_SPREAD + underBase(scene, ball);
      out[at + 1] = touch.kind === 'roll' ? (BOUNCE.keepsFall * ball.vz) / ROLLING_LIFT : 0;
      out[at + 2] = (ball.z - floor.z - radiusMm) / floor.spread;
      return (Math.abs(ball.vz) + LEAST_SPREAD) / (floor.spread * ROOT_TAU);
    case 'body':
      out[at + 2] = (above(ball.z, body.topMm) - above(body.lowMm, ball.z)) / body.edgeMm;
      return (level + Math.abs(ball.vz) / 2) * body.widthMm * placeOnBody(body, touch.figure, ball, leaving, out, at);
    case 'base': {
      const spread = Math.sqrt(2 * TUMBLE_MM ** 2 + touch.figure.errorMm ** 2);
      const facing = facingAt(touch.figure, ball);
      const closing = -(ball.vx * facing.x + ball.vy * facing.y);
      out[at] = (fromOutline(touch.figure, ball) - radiusMm) / spread;
      out[at + 1] = above(0, closing) / (level / 5 + LEAST_SPREAD);
      out[at + 2]! += above(ball.z, equipment.baseHeight.mm + radiusMm / 2) / TUMBLE_MM;
      return Math.max(closing, level / 8) / (spread * ROOT_TAU);
    }
    case 'deck':
      out[at] = above(fromOutline(touch.figure, ball), 0) / (TUMBLE_MM + touch.figure.errorMm);
      out[at + 1] = above(ball.vz, 0) / LEAST_SPREAD;
      out[at + 2] = (ball.z - equipment.baseHeight.mm - radiusMm) / (2 * TUMBLE_MM);
      return (Math.abs(ball.vz) + LEAST_SPREAD) / (2 * TUMBLE_MM * ROOT_TAU);
    case 'wall': {
      const spread = TUMBLE_MM + errorOfWall(scene.walls, ball);
      out[at] = (fromWall(scene.walls, ball) - radiusMm) / spread;
      out[at + 1] = above(ball.z, equipment.wallHeight.mm) / equipment.wallHeight.errorMm;
      return level / (spread * ROOT_TAU);
    }
    case 'glance':
      out[at] = fromProps(scene, ball) / (POST_REACH_MM / 2);
      return level / (2 * POST_REACH_MM * ROOT_TAU);
    case 'prop': {
      const { frame, support } = fromPosts(scene.field, ball);
      const atPost = scene.launch === 'throw' ? 0 : Math.exp(-((Math.min(frame, support) / POST_REACH_MM) ** 2) / 2);
      return PROPS_PER_MS + (atPost * level) / (2 * POST_REACH_MM * ROOT_TAU);
    }
  }
}

export const REBOUND_RESIDUALS = 3;

/** How likely the `ball` is to leave `touch` so; if it leaves rolling, `vz` is its slowing. Returns the density's peak. */
export function rebound(
  touch: Touch,
  ball: BallState,
  leaving: Velocity,
  rolling: { readonly before: boolean; readonly after: boolean },
  out: Float64Array,
  at: number,
): number {
  const level = Math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy) + 1e-6;
  const speed = Math.sqrt(level * level + ball.vz * ball.vz);
  const flat = onSurface(touch) || touch.kind === 'deck';
  const way = flat ? (rolling.before ? SWERVE : BOUNCE) : touch.kind === 'base' ? EDGE : HIT;
  let dx = leaving.vx - way.keeps * ball.vx;
  let dy = leaving.vy - way.keeps * ball.vy;
  if (touch.kind === 'base') {
    const facing = facingAt(touch.figure, ball);
    const turned = (EDGE.keeps + EDGE_RETURNS) * Math.min(0, ball.vx * facing.x + ball.vy * facing.y);
    dx += turned * facing.x;
    dy += turned * facing.y;
  }
  const alongSpread = LEAST_SPREAD + way.along * (flat ? level : speed);
  const asideSpread = LEAST_SPREAD + way.aside * (flat ? level : speed);
  const up = rolling.after ? SLOWING.usual : way.keepsFall * ball.vz;
  const upSpread = rolling.after ? SLOWING.spread : LEAST_SPREAD + way.up * (flat ? Math.abs(ball.vz) : speed);

  const most = flat ? level - Math.min(GRIP.perFall * Math.abs(ball.vz), GRIP.most * level) : speed;
  const gained = above(Math.sqrt(leaving.vx ** 2 + leaving.vy ** 2), most + LEAST_SPREAD);
  const along = (dx * ball.vx + dy * ball.vy) / level / alongSpread;
  out[at] = along + (Math.sign(along) * gained) / (LEAST_SPREAD + NO_GAIN * speed);
  out[at + 1] = (dy * ball.vx - dx * ball.vy) / level / asideSpread;
  out[at + 2] = (leaving.vz - up) / upSpread;
  return 1 / (alongSpread * asideSpread * upSpread * ROOT_TAU ** 3);
}
