// What the ball can meet, as a prior: where each thing can be met, how often, and how the ball comes off it.
// Each part writes whitened residuals and returns the log of its density's peak, so that paths with different
// touches can be compared. The spreads are wide enough for felt and foam, on metal and on fibreboard.
import type { Point, Point3 } from '../../calibration/units.ts';
import type { Base, Figure } from '../bases/figure.ts';
import type { Motion } from './path.ts';
import type { Scene } from './scene.ts';

export type Touch =
  /** After `roll` the ball stays down. A `prop` is anything the referee has no model of. */
  | { readonly kind: 'bounce' | 'roll' | 'wall' | 'prop'; readonly figure?: undefined }
  | { readonly kind: 'body' | 'base'; readonly figure: Figure };

export const onSurface = ({ kind }: Touch): boolean => kind === 'bounce' || kind === 'roll';

/** A figure is a cloud about its base's centre, met a little before that centre. */
export const BODY = { spreadMm: 6.5, leadMm: 4, lowMm: 9, topMm: 38, edgeMm: 2.5 };
export const BASE_HEIGHT_MM = 6;
const BASE_CORNER_MM = 3;
const WALL_HEIGHT_MM = 25;
/** The ball's centre at a contact is between its short and its long half-axis from what it meets. */
const TUMBLE_MM = 1;
/** One throw in fifty meets a prop, in a flight of 200 ms. */
const PROPS_PER_MS = 1e-4;
/** A rolling ball that is not round swerves about ten times a second. */
const SWERVES_PER_MS = 0.01;

/** Shares of the speed that a bounce keeps along the surface, turns aside and gives back upward. */
export const BOUNCE = { keeps: 0.62, keepsSpread: 0.17, aside: 0.16, lifts: 0.33, liftsSpread: 0.12 };
/** Shares of the speed after a hit, which may be anything from square to glancing. */
const HIT = { keeps: 0.05, keepsSpread: 0.36, aside: 0.28, keepsFall: 0.15, upSpread: 0.2 };
const SWERVE = { keeps: 0.85, spread: 0.2 };
/** No rebound is known better than this, in mm/ms. */
const LEAST_SPREAD = 0.04;
/** Hops that start slower than this, in mm/ms, are under a millimetre high and pass for rolling. */
const ROLLING_LIFT = 0.14;
/** The share of its speed that a rolling ball loses in 100 ms. */
export const SLOWING = { usual: 0.4, spread: 0.45, perMs: 0.01 };

const ROOT_TAU = Math.sqrt(2 * Math.PI);
const above = (value: number, limit: number): number => Math.max(0, value - limit);

/** The distance in the plane from a base's outline, negative inside. */
export function fromOutline(base: Base, point: Point): number {
  const [dx, dy] = [point.x - base.centre.x, point.y - base.centre.y];
  const [cos, sin] = [Math.cos(base.heading), Math.sin(base.heading)];
  const along = Math.abs(dx * cos + dy * sin) - base.lengthMm / 2 + BASE_CORNER_MM;
  const across = Math.abs(dy * cos - dx * sin) - base.widthMm / 2 + BASE_CORNER_MM;
  return fromCorner(along, across) - BASE_CORNER_MM;
}

function fromCorner(a: number, b: number): number {
  return a > 0 && b > 0 ? Math.sqrt(a * a + b * b) : Math.max(a, b);
}

const fromBase = (base: Base, ball: Point3): number => fromCorner(fromOutline(base, ball), ball.z - BASE_HEIGHT_MM);

export function fromWall({ left, right, top, bottom }: Scene['walls'], { x, y }: Point): number {
  return Math.min(x - left, right - x, y - top, bottom - y);
}

export const PLACE_RESIDUALS = 3;

/** How well the arriving `ball` is placed to meet `touch`. Returns the peak rate of such meetings, per ms. */
export function place(
  scene: Scene,
  touch: Touch,
  ball: Motion,
  rolling: boolean,
  out: Float64Array,
  at: number,
): number {
  const { radiusMm } = scene;
  const level = Math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy) + 1e-6;
  out[at] = 0;
  out[at + 1] = 0;
  out[at + 2] = above(radiusMm, ball.z) / TUMBLE_MM;
  switch (touch.kind) {
    case 'bounce':
    case 'roll':
      if (rolling) return SWERVES_PER_MS;
      out[at] = above(ball.vz, 0) / LEAST_SPREAD;
      out[at + 1] = touch.kind === 'roll' ? (BOUNCE.lifts * ball.vz) / ROLLING_LIFT : 0;
      out[at + 2] = (ball.z - radiusMm) / TUMBLE_MM;
      return (Math.abs(ball.vz) + LEAST_SPREAD) / (TUMBLE_MM * ROOT_TAU);
    case 'body': {
      const { centre, errorMm } = touch.figure;
      const spread = Math.sqrt(BODY.spreadMm ** 2 + errorMm ** 2);
      out[at] = (ball.x - centre.x + (BODY.leadMm * ball.vx) / level) / spread;
      out[at + 1] = (ball.y - centre.y + (BODY.leadMm * ball.vy) / level) / spread;
      out[at + 2] = (above(ball.z, BODY.topMm) - above(BODY.lowMm, ball.z)) / BODY.edgeMm;
      return (level + Math.abs(ball.vz) / 2) / (spread * ROOT_TAU);
    }
    case 'base': {
      const spread = Math.sqrt(2 * TUMBLE_MM ** 2 + touch.figure.errorMm ** 2);
      const gap = fromBase(touch.figure, ball);
      const closing = gap - fromBase(touch.figure, { x: ball.x + ball.vx, y: ball.y + ball.vy, z: ball.z + ball.vz });
      out[at] = (gap - radiusMm) / spread;
      out[at + 1] = above(0, closing) / (level / 4 + LEAST_SPREAD);
      return Math.max(closing, level / 4) / (spread * ROOT_TAU);
    }
    case 'wall': {
      const spread = TUMBLE_MM + scene.walls.errorMm;
      out[at] = (fromWall(scene.walls, ball) - radiusMm) / spread;
      out[at + 1] = above(ball.z, WALL_HEIGHT_MM) / (2 * BODY.edgeMm);
      return level / (spread * ROOT_TAU);
    }
    case 'prop':
      return PROPS_PER_MS;
  }
}

export const REBOUND_RESIDUALS = 3;

/**
 * How likely the `ball` is to leave `touch` with the velocity at `x[from]`; if it leaves rolling, the third value is
 * its slowing. Returns the peak of that density.
 */
export function rebound(
  touch: Touch,
  ball: Motion,
  rolling: { readonly before: boolean; readonly after: boolean },
  x: Float64Array,
  from: number,
  out: Float64Array,
  at: number,
): number {
  const level = Math.sqrt(ball.vx * ball.vx + ball.vy * ball.vy) + 1e-6;
  const speed = Math.sqrt(level * level + ball.vz * ball.vz);
  const along = (x[from]! * ball.vx + x[from + 1]! * ball.vy) / level;
  const aside = (x[from + 1]! * ball.vx - x[from]! * ball.vy) / level;
  const surface = onSurface(touch);
  const swerve = surface && rolling.before;

  const keeps = swerve ? SWERVE.keeps : surface ? BOUNCE.keeps : HIT.keeps;
  const alongSpread =
    LEAST_SPREAD + (swerve ? SWERVE.spread * level : surface ? BOUNCE.keepsSpread * level : HIT.keepsSpread * speed);
  const asideSpread = LEAST_SPREAD + (surface ? BOUNCE.aside * level : HIT.aside * speed);
  const up = rolling.after ? SLOWING.usual : ball.vz * (surface ? -BOUNCE.lifts : HIT.keepsFall);
  const upSpread = rolling.after
    ? SLOWING.spread
    : LEAST_SPREAD + (surface ? BOUNCE.liftsSpread * Math.abs(ball.vz) : HIT.upSpread * speed);

  out[at] = (along - keeps * level) / alongSpread;
  out[at + 1] = aside / asideSpread;
  out[at + 2] = (x[from + 2]! - up) / upSpread;
  return 1 / (alongSpread * asideSpread * upSpread * ROOT_TAU ** 3);
}
