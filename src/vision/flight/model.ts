// One explanation of a sighting, as a least-squares problem. Its parameters are the launch, the camera's timing and
// the lamp, and then for each touch its time and the velocity after it. Its residuals are their priors and the misfit
// of each glimpse. A lamp casts the shadow of a ball at p, z up, on p + z (s + q (p − p₀)) / (1 − qz), where s is the
// slope of its light at the first glimpse p₀ and 1/q is its height.

import type { Point } from '../../calibration/units.ts';
import { type Motion, Path, still } from './path.ts';
import type { Glimpse, Mark, Scene } from './scene.ts';
import { PLACE_RESIDUALS, place, REBOUND_RESIDUALS, rebound, SLOWING, type Touch } from './touch.ts';

/** Where each parameter is. Drag, exposure, readout and nearness are in standard deviations of their priors. */
export const AT = {
  time: 0,
  position: 1,
  velocity: 4,
  drag: 7,
  exposure: 8,
  readout: 9,
  slope: 10,
  nearness: 12,
  touches: 13,
} as const;
export const PER_TOUCH = 4;

/** Passers differ and are tilted and lifted; tees differ less. Heights in mm and speeds in mm/ms. */
export const LAUNCHES = {
  throw: { height: 58, heightSpread: 15, rise: -0.2, riseSpread: 0.7 },
  kick: { height: 7, heightSpread: 6, rise: 1.3, riseSpread: 1.2 },
} as const;
const LEVEL_SPEED_SPREAD = 3;
/** From dense felt to light foam, drag runs from about 0.1 to 1 per metre. */
const DRAG = { perMm: 0.00035, logSpread: 0.6 };
/** As shares of the frame's period. The readout may run either way, since pictures get turned over. */
const EXPOSURE = { usual: 0.4, spread: 0.35 };
const READOUT_SPREAD = 0.6;
const SLOPE_SPREAD = 0.8;
/** From a desk lamp at 600 mm to the sun. */
const NEARNESS_PER_MM = { usual: 1 / 1400, spread: 1 / 2500 };
/** Touches are at least this far apart. */
const LEAST_LEG_MS = 1;
/** The density of a mark that has nothing to do with the ball, against that of a perfect one. */
const STRAY = { streak: 1e-7, shadow: 0.005 };

const LAUNCH_RESIDUALS = 14;
const TOUCH_RESIDUALS = PLACE_RESIDUALS + REBOUND_RESIDUALS + 1;
const GLIMPSE_RESIDUALS = 6;

export const dragOf = (x: Float64Array): number => DRAG.perMm * Math.exp(DRAG.logSpread * Math.min(x[AT.drag]!, 4));

const nearnessOf = (x: Float64Array): number => NEARNESS_PER_MM.usual + x[AT.nearness]! * NEARNESS_PER_MM.spread;

export const timingOf = ({ clock }: Scene, x: Float64Array): { exposureMs: number; readoutMs: number } => ({
  exposureMs: (EXPOSURE.usual + x[AT.exposure]! * EXPOSURE.spread) * clock.periodMs,
  readoutMs: x[AT.readout]! * READOUT_SPREAD * clock.periodMs,
});

export class Model {
  /** The path at the parameters last weighed. */
  readonly path = new Path();
  /** The product of the priors' peaks at the parameters last weighed, leaving out those that all models share. */
  peak = 1;
  readonly size: number;
  readonly endMs: number;
  readonly scene: Scene;
  readonly touches: readonly Touch[];
  /** How many glimpses it explains. */
  readonly seen: number;
  private readonly rolling: { before: boolean; after: boolean }[];
  private readonly ball = still();
  private readonly other = still();

  constructor(scene: Scene, touches: readonly Touch[], seen: number) {
    this.scene = scene;
    this.touches = touches;
    this.seen = seen;
    this.size = LAUNCH_RESIDUALS + touches.length * TOUCH_RESIDUALS + seen * GLIMPSE_RESIDUALS;
    this.endMs = scene.glimpses[seen - 1]!.timeMs + scene.clock.periodMs / 2;
    const down = touches.findIndex(({ kind }) => kind === 'roll');
    this.rolling = touches.map((_, i) => ({ before: down >= 0 && i > down, after: down >= 0 && i >= down }));
  }

  /** The squared misfit of the middle of glimpse `i`, in standard deviations, as the tails have softened it. */
  misfit(residuals: Float64Array, i: number): number {
    const at = this.size - (this.seen - i) * GLIMPSE_RESIDUALS;
    return residuals[at]! ** 2 + residuals[at + 1]! ** 2;
  }

  readonly weigh = (x: Float64Array, out: Float64Array): void => {
    this.weighLaunch(x, out);
    let at = this.weighTouches(x, out);
    for (let i = 0; i < this.seen; i++, at += GLIMPSE_RESIDUALS) this.weighGlimpse(this.scene.glimpses[i]!, x, out, at);
  };

  private weighLaunch(x: Float64Array, out: Float64Array): void {
    const { origin, eye, clock, launch } = this.scene;
    const prior = LAUNCHES[launch];
    const z = x[AT.position + 2]!;
    const scale = eye.z / (eye.z - z);
    out[0] = (x[AT.time]! + clock.periodMs / 2) / (origin ? 4 * clock.periodMs : clock.periodMs);
    out[1] = origin ? (eye.x + (x[AT.position]! - eye.x) * scale - origin.x) / origin.errorMm : 0;
    out[2] = origin ? (eye.y + (x[AT.position + 1]! - eye.y) * scale - origin.y) / origin.errorMm : 0;
    out[3] = (z - prior.height) / prior.heightSpread;
    out[4] = x[AT.velocity]! / LEVEL_SPEED_SPREAD;
    out[5] = x[AT.velocity + 1]! / LEVEL_SPEED_SPREAD;
    out[6] = (x[AT.velocity + 2]! - prior.rise) / prior.riseSpread;
    for (let i = AT.drag; i < AT.touches; i++) out[i] = x[i]!;
  }

  private weighTouches(x: Float64Array, out: Float64Array): number {
    const { ball, path, scene, touches, endMs } = this;
    const drag = dragOf(x);
    ball.x = x[AT.position]!;
    ball.y = x[AT.position + 1]!;
    ball.z = x[AT.position + 2]!;
    let time = Math.max(x[AT.time]!, -10 * scene.clock.periodMs);
    let velocity: number = AT.velocity;
    let at = LAUNCH_RESIDUALS;
    this.peak = 1;
    path.clear();
    for (let i = 0; ; i++, at += TOUCH_RESIDUALS) {
      const next = AT.touches + i * PER_TOUCH;
      const wanted = i < touches.length ? x[next]! : endMs;
      const until = Math.max(time + LEAST_LEG_MS, Math.min(wanted, endMs));
      ball.vx = x[velocity]!;
      ball.vy = x[velocity + 1]!;
      ball.vz = x[velocity + 2]!;
      if (this.rolling[i - 1]?.after) path.roll(ball, time, until, ball.vz * SLOWING.perMs);
      else path.fly(ball, time, until, drag);
      if (i === touches.length) break;
      const rolling = this.rolling[i]!;
      this.peak *= place(scene, touches[i]!, ball, rolling.before, out, at);
      this.peak *= rebound(touches[i]!, ball, rolling, x, next + 1, out, at + PLACE_RESIDUALS);
      // Holds the time to its range, and keeps it determined when nothing else does.
      out[at + TOUCH_RESIDUALS - 1] = (wanted - until) / LEAST_LEG_MS + (until - time) / 1000;
      time = until;
      velocity = next + 1;
    }
    out[LAUNCH_RESIDUALS - 1] = this.depth(path.at(scene.glimpses[this.seen - 1]!.timeMs, ball));
    return at;
  }

  /** The parameters `x`, last weighed, with the lamp moved so that it casts the shadow seen in `glimpse`. */
  withLampFor({ timeMs, shadow }: Glimpse, x: Float64Array): Float64Array {
    const ball = this.path.at(timeMs + timingOf(this.scene, x).readoutMs * shadow!.row);
    const q = nearnessOf(x);
    const reach = Math.max(ball.z, this.scene.radiusMm) / (1 - q * ball.z);
    const first = this.scene.glimpses[0]!.middle;
    const lit = x.slice();
    lit[AT.slope] = ((shadow!.x - ball.x) / reach - q * (ball.x - first.x)) / SLOPE_SPREAD;
    lit[AT.slope + 1] = ((shadow!.y - ball.y) / reach - q * (ball.y - first.y)) / SLOPE_SPREAD;
    return lit;
  }

  /** How far a ball is below where it could be, in ball radii. */
  depth(ball: Motion): number {
    return Math.max(0, 1 - ball.z / this.scene.radiusMm);
  }

  private weighGlimpse(
    { timeMs, middle, span, way, shadow }: Glimpse,
    x: Float64Array,
    out: Float64Array,
    at: number,
  ): void {
    const { eye, glimpses } = this.scene;
    const { exposureMs: exposure, readoutMs: readout } = timingOf(this.scene, x);
    const half = (exposure + readout * span.row) / 2;
    const from = this.path.at(timeMs + readout * middle.row - half, this.ball);
    const to = this.path.at(timeMs + readout * middle.row + half, this.other);
    const fromScale = eye.z / (eye.z - from.z);
    const toScale = eye.z / (eye.z - to.z);
    const fromX = (from.x - eye.x) * fromScale;
    const fromY = (from.y - eye.y) * fromScale;
    const toX = (to.x - eye.x) * toScale;
    const toY = (to.y - eye.y) * toScale;
    soften(
      eye.x + (fromX + toX) / 2 - middle.x,
      eye.y + (fromY + toY) / 2 - middle.y,
      middle,
      way,
      STRAY.streak,
      out,
      at,
    );
    soften(toX - fromX - span.x, toY - fromY - span.y, span, way, STRAY.streak, out, at + 2);
    if (!shadow) return;

    const ball = this.path.at(timeMs + readout * shadow.row, this.ball);
    const q = nearnessOf(x);
    const reach = ball.z / (1 - q * ball.z);
    const first = glimpses[0]!.middle;
    const dx = ball.x + reach * (x[AT.slope]! * SLOPE_SPREAD + q * (ball.x - first.x)) - shadow.x;
    const dy = ball.y + reach * (x[AT.slope + 1]! * SLOPE_SPREAD + q * (ball.y - first.y)) - shadow.y;
    soften(dx, dy, shadow, way, STRAY.shadow, out, at + 4);
  }
}

/**
 * Writes a miss in the plane, scaled so that its square is −2 log of its density. That is Student's
 * with four degrees of freedom, over a floor of strays: a half-hidden mark must not drag the path to itself.
 */
function soften(dx: number, dy: number, mark: Mark, way: Point, stray: number, out: Float64Array, at: number): void {
  const along = (dx * way.x + dy * way.y) / mark.errorMm;
  const across = (dy * way.x - dx * way.y) / mark.acrossMm;
  const squared = along * along + across * across + 1e-6;
  const root = 1 + squared / 4;
  const density = (1 / (root * root * root) + stray) / (1 + stray);
  const scale = Math.sqrt((-2 * Math.log(density)) / squared);
  out[at] = along * scale;
  out[at + 1] = across * scale;
}
