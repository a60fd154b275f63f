// One explanation of a sighting, as a least-squares problem. Its parameters are the launch, the camera's timing and
// the lamp, and then for each touch its time and the velocity after it. Its residuals are their priors and the misfit
// of each sample. A ball that is z up and seen at g has its shadow at g + z (s + (q − 1/eye.z) (g − g₀)) / (1 − qz),
// where 1/q is the lamp's height and s is the slope of its light, as the camera sees it, at a point g₀.

import type { Size } from '../calibration/equipment.ts';
import type { Point } from '../calibration/units.ts';
import type { Shadow } from '../observations/sighting.ts';
import { type Measurements, type Sample, type SeenPoint, seenAt } from './measurements.ts';
import { obstruction } from './obstacles.ts';
import { type BallState, ballState, Path } from './path.ts';
import { floorUnder, isHit, PLACE_RESIDUALS, place, REBOUND_RESIDUALS, rebound, SLOWING, type Touch } from './touch.ts';

/** Where each parameter is. From `drag` to `lean` they are in standard deviations of their priors. */
export const AT = {
  time: 0,
  position: 1,
  velocity: 4,
  drag: 7,
  curl: 8,
  exposure: 9,
  readout: 10,
  slope: 11,
  nearness: 13,
  lean: 14,
  touches: 15,
} as const;
export const PER_TOUCH = 4;

/** From one launch to the next a passer is tilted and lifted; a tee differs less. Heights in mm and speeds in mm/ms. */
export const LAUNCHES = {
  throw: { size: 'passHeight', heightSpread: 12, rise: -0.2, riseSpread: 0.7 },
  kick: { size: 'teeHeight', heightSpread: 2.65, rise: 1.3, riseSpread: 1.2 },
} as const;

export function launchHeightOf({ launch, equipment }: Measurements): Size {
  const { mm, errorMm } = equipment[LAUNCHES[launch].size];
  return { mm, errorMm: Math.sqrt(errorMm ** 2 + LAUNCHES[launch].heightSpread ** 2) };
}

/** The ball may be lost against the passer and the hand for a frame or two. */
const LAUNCH_SPREAD_MS = 25;
/** Beyond this many spreads the cost of a rise grows slowly: a passer can be tipped to throw into the surface. */
const RISE_TAILS = 1.4;
/** A passer who is tipped further than this, in radians, can hardly hold the ball. */
const STEEPEST = { usual: 0.55, spread: 0.17 };
const LEVEL_SPEED_SPREAD = 3;
/** Few springs send the ball faster than this, and none much faster. */
const FASTEST = { usual: 4, spread: 0.45 };
/** From dense felt to light foam, drag runs from about 0.1 to 1 per metre. */
const DRAG = { perMm: 0.00035, logSpread: 0.6 };
/** Spin bends the first leg sideways, by a degree or two in a hundred milliseconds. In radians. */
const CURL_SPREAD_PER_MS = 0.00016;
/** As shares of the frame's period. The readout runs down the picture unless the camera hangs upside down. */
const EXPOSURE = { usual: 0.4, spread: 0.35 };
const READOUT = { usual: 0.4, spread: 0.55 };
const SLOPE_SPREAD = 0.8;
/** From a desk lamp at 600 mm to the sun. */
const NEARNESS_PER_MM = { usual: 1 / 1400, spread: 1 / 2500 };
/** Figures differ in height and a soft shadow has no sharp tip. As the logarithm of the slope. */
const LAMP_LOG_SPREAD = 0.2;
/** A shadow that is partly under the ball seems further out than it is. */
const LEAN_MM = { usual: 1, spread: 1.2 };
/** Touches are at least this far apart. */
const LEAST_LEG_MS = 1;
/** The density of a mark that has nothing to do with the ball, against that of a perfect one. */
const STRAY = { streak: 1e-7, origin: 0.02 };

const LAUNCH_RESIDUALS = 20;
const TOUCH_RESIDUALS = PLACE_RESIDUALS + REBOUND_RESIDUALS + 2;
const SAMPLE_RESIDUALS = 6;

export const dragOf = (x: Float64Array): number => DRAG.perMm * Math.exp(DRAG.logSpread * Math.min(x[AT.drag]!, 4));

/** Only the first leg curls. */
export const curlOf = (x: Float64Array, leg: number): number => (leg === 0 ? x[AT.curl]! * CURL_SPREAD_PER_MS : 0);

export const timingOf = ({ clock }: Measurements, x: Float64Array): { exposureMs: number; readoutMs: number } => ({
  exposureMs: (EXPOSURE.usual + x[AT.exposure]! * EXPOSURE.spread) * clock.periodMs,
  readoutMs: (READOUT.usual + x[AT.readout]! * READOUT.spread) * clock.periodMs,
});

export class Model {
  /** The path at the parameters last weighed. */
  readonly path = new Path();
  /** The product of the priors' peaks at the parameters last weighed, leaving out those that all models share. */
  peak = 1;
  readonly size: number;
  readonly endMs: number;
  readonly scene: Measurements;
  readonly touches: readonly Touch[];
  /** How many samples it explains. */
  readonly seen: number;
  private readonly rolling: { before: boolean; after: boolean }[];
  /** The last leg of a ball that has hit nothing. */
  private readonly untouched: number;
  private readonly height: Size;
  private readonly ball = ballState();
  private readonly other = ballState();

  constructor(scene: Measurements, touches: readonly Touch[], seen: number) {
    this.scene = scene;
    this.touches = touches;
    this.seen = seen;
    this.height = launchHeightOf(scene);
    this.size = LAUNCH_RESIDUALS + touches.length * TOUCH_RESIDUALS + seen * SAMPLE_RESIDUALS;
    this.endMs = scene.samples[seen - 1]!.timeMs + scene.clock.periodMs / 2;
    const hit = touches.findIndex(isHit);
    this.untouched = hit < 0 ? touches.length : hit;
    const down = touches.findIndex(({ kind }) => kind === 'roll');
    this.rolling = touches.map((_, i) => ({ before: down >= 0 && i > down, after: down >= 0 && i >= down }));
  }

  /** The squared misfit of the middle of sample `i`, in standard deviations, as the tails have softened it. */
  misfit(residuals: Float64Array, i: number): number {
    const at = this.size - (this.seen - i) * SAMPLE_RESIDUALS;
    return residuals[at]! ** 2 + residuals[at + 1]! ** 2;
  }

  readonly weigh = (x: Float64Array, out: Float64Array, moved = 0): void => {
    const { samples, clock } = this.scene;
    if (moved < AT.touches) this.weighLaunch(x, out);
    // The camera and the lamp leave the path as it is, once the first of them has restored it.
    if (moved <= AT.exposure || moved >= AT.touches) this.weighTouches(x, out);
    let at = this.size - this.seen * SAMPLE_RESIDUALS;
    // A touch leaves the samples before it as they were, and the lamp moves only shadows.
    const since =
      moved < AT.touches ? -Infinity : x[moved - ((moved - AT.touches) % PER_TOUCH)]! - 1.5 * clock.periodMs;
    const lampOnly = moved >= AT.slope && moved < AT.touches;
    for (let i = 0; i < this.seen; i++, at += SAMPLE_RESIDUALS) {
      const sample = samples[i]!;
      if (sample.timeMs > since && (sample.shadow || !lampOnly)) this.weighSample(sample, x, out, at);
    }
  };

  private weighLaunch(x: Float64Array, out: Float64Array): void {
    const { origin, eye, clock, launch, samples, lamp } = this.scene;
    const prior = LAUNCHES[launch];
    const z = x[AT.position + 2]!;
    const scale = eye.z / (eye.z - z);
    out[0] = (x[AT.time]! + clock.periodMs / 2) / LAUNCH_SPREAD_MS;
    if (origin) {
      const dx = eye.x + (x[AT.position]! - eye.x) * scale - origin.x;
      const dy = eye.y + (x[AT.position + 1]! - eye.y) * scale - origin.y;
      soften(dx, dy, origin, samples[0]!.way, STRAY.origin, out, 1);
    }
    out[3] = (z - this.height.mm) / this.height.errorMm;
    out[4] = x[AT.velocity]! / LEVEL_SPEED_SPREAD;
    out[5] = x[AT.velocity + 1]! / LEVEL_SPEED_SPREAD;
    out[6] = RISE_TAILS * Math.asinh((x[AT.velocity + 2]! - prior.rise) / prior.riseSpread / RISE_TAILS);
    for (let i = AT.drag; i < AT.touches; i++) out[i] = x[i]!;
    const slope = SLOPE_SPREAD * Math.sqrt(x[AT.slope]! ** 2 + x[AT.slope + 1]! ** 2);
    out[AT.touches] = lamp ? Math.log((slope + 0.05) / (lamp.throw + 0.05)) / LAMP_LOG_SPREAD : 0;
    const level = Math.sqrt(x[AT.velocity]! ** 2 + x[AT.velocity + 1]! ** 2);
    out[AT.touches + 1] = Math.max(0, Math.atan2(-x[AT.velocity + 2]!, level) - STEEPEST.usual) / STEEPEST.spread;
    out[AT.touches + 2] = Math.max(0, level - FASTEST.usual) / FASTEST.spread;
  }

  private weighTouches(x: Float64Array, out: Float64Array): void {
    const { ball, other: leaving, path, scene, touches, endMs } = this;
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
      else path.fly(ball, time, until, drag, curlOf(x, i));
      const clear = i <= this.untouched ? obstruction(scene, path, time, until, touches[i]?.figure) : 0;
      out[i < touches.length ? at + TOUCH_RESIDUALS - 2 : LAUNCH_RESIDUALS - 2] = clear;
      if (i === touches.length) break;
      const rolling = this.rolling[i]!;
      leaving.vx = x[next + 1]!;
      leaving.vy = x[next + 2]!;
      leaving.vz = x[next + 3]!;
      this.peak *= place(scene, touches[i]!, ball, leaving, rolling.before, out, at);
      this.peak *= rebound(touches[i]!, ball, leaving, rolling, out, at + PLACE_RESIDUALS);
      // Holds the time between its neighbours, so that a touch that leaves no trace gains nothing by being free.
      const following = Math.max(until, i + 1 < touches.length ? x[next + PER_TOUCH]! : endMs);
      const offCentre = (2 * until - time - following) / (following - time + 4 * LEAST_LEG_MS);
      out[at + TOUCH_RESIDUALS - 1] = (wanted - until) / LEAST_LEG_MS + offCentre;
      time = until;
      velocity = next + 1;
    }
    out[LAUNCH_RESIDUALS - 1] = this.depth(path.at(scene.samples[this.seen - 1]!.timeMs, ball));
  }

  /** The parameters `x`, last weighed, with the lamp moved so that it casts the shadow seen in `sample`. */
  withLampFor({ timeMs, shadow }: Sample, x: Float64Array): Float64Array {
    const lit = x.slice();
    lit.fill(0, AT.slope, AT.slope + 2);
    const ball = this.path.at(timeMs + timingOf(this.scene, x).readoutMs * shadow!.row);
    ball.z = Math.max(ball.z, this.scene.radiusMm);
    const miss = this.shadowMiss(ball, shadow!, lit);
    lit[AT.slope] = -miss.x / ball.z / SLOPE_SPREAD;
    lit[AT.slope + 1] = -miss.y / ball.z / SLOPE_SPREAD;
    return lit;
  }

  /** How far a ball is below where it could be, in ball radii. */
  depth(ball: BallState): number {
    return floorUnder(this.scene, ball).z < 0 ? 0 : Math.max(0, 1 - ball.z / this.scene.radiusMm);
  }

  private weighSample(
    { timeMs, middle, span, way, shadow }: Sample,
    x: Float64Array,
    out: Float64Array,
    at: number,
  ): void {
    const { eye } = this.scene;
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

    const miss = this.shadowMiss(this.path.at(timeMs + readout * shadow.row, this.ball), shadow, x);
    soften(miss.x, miss.y, shadow, way, shadow.stray, out, at + 4);
  }

  private shadowMiss(ball: BallState, shadow: Shadow, x: Float64Array): Point {
    const { eye, lamp, samples } = this.scene;
    const seen = seenAt(eye, ball);
    const from = lamp?.at ?? samples[0]!.middle;
    const q = NEARNESS_PER_MM.usual + x[AT.nearness]! * NEARNESS_PER_MM.spread;
    const reach = ball.z / (1 - q * ball.z);
    const lean = LEAN_MM.usual + x[AT.lean]! * LEAN_MM.spread;
    const slopeX = x[AT.slope]! * SLOPE_SPREAD + (q - 1 / eye.z) * (seen.x - from.x);
    const slopeY = x[AT.slope + 1]! * SLOPE_SPREAD + (q - 1 / eye.z) * (seen.y - from.y);
    return {
      x: seen.x + reach * slopeX + lean * shadow.lean.x - shadow.x,
      y: seen.y + reach * slopeY + lean * shadow.lean.y - shadow.y,
    };
  }
}

/**
 * Writes a miss in the plane, scaled so that its square is −2 log of its density. That is Student's
 * with four degrees of freedom, over a floor of strays: a half-hidden mark must not drag the path to itself.
 */
function soften(
  dx: number,
  dy: number,
  mark: SeenPoint,
  way: Point,
  stray: number,
  out: Float64Array,
  at: number,
): void {
  const along = (dx * way.x + dy * way.y) / mark.errorMm;
  const across = (dy * way.x - dx * way.y) / mark.acrossMm;
  const squared = along * along + across * across + 1e-6;
  const root = 1 + squared / 4;
  const density = (1 / (root * root * root) + stray) / (1 + stray);
  const scale = Math.sqrt((-2 * Math.log(density)) / squared);
  out[at] = along * scale;
  out[at + 1] = across * scale;
}
