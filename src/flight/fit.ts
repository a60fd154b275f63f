// Fits one explanation, starting from a sketch of it: the places where the ball was seen to change course.
import type { Point } from '../calibration/units.ts';
import { findMode, type Mode } from '../maths/laplace.ts';
import { dot, maxBy } from '../maths/statistics.ts';
import { type Measurements, raised, seenAt } from './measurements.ts';
import { AT, curlOf, dragOf, Model, PER_TOUCH } from './model.ts';
import { type BallState, ballState, GRAVITY_MM_PER_MS2, Path } from './path.ts';
import { BOUNCE, onSurface, SLOWING, type Touch } from './touch.ts';

export interface Fit {
  readonly model: Model;
  readonly mode: Mode;
  /** The log of the chance of both this explanation and the samples, up to a constant. */
  readonly evidence: number;
}

export interface Waypoint {
  readonly timeMs: number;
  readonly seen: Point;
  /** Left out, the ball is as high as a usual rebound would take it. */
  readonly z?: number;
}

export interface Turn extends Waypoint {
  readonly touch: Touch;
}

export interface Sketch {
  readonly launch: Waypoint & { readonly z: number };
  readonly turns: readonly Turn[];
  readonly end: Waypoint;
  /** Parameters to take the drag, the timing and the lamp from. */
  readonly like: Float64Array;
}

/** Gives up early on a fit that will not reach the evidence `toBeat`. */
export function refit(model: Model, start: Float64Array, toBeat = -Infinity): Fit {
  const lit = bestLit(model, start);
  const mode = findMode(model.weigh, lit, model.size, toBeat - Math.log(model.peak));
  model.weigh(mode.x, mode.residuals);
  const evidence = mode.logMass + Math.log(model.peak);
  return { model, mode, evidence: Number.isFinite(evidence) ? evidence : -Infinity };
}

/** The lamp is unknown until a shadow is seen, and a fit that starts far from it takes every shadow for a stray. */
function bestLit(model: Model, start: Float64Array): Float64Array {
  const shaded = model.scene.samples.slice(0, model.seen).filter(({ shadow }) => shadow);
  const residuals = new Float64Array(model.size);
  model.weigh(start, residuals);
  if (shaded.length === 0) return start;
  const lit = [shaded[0]!, shaded[shaded.length >> 1]!, shaded.at(-1)!].map((each) => model.withLampFor(each, start));
  const closeness = (x: Float64Array): number => {
    model.weigh(x, residuals);
    return -dot(residuals, residuals);
  };
  return maxBy([start, ...lit], closeness) ?? start;
}

export const touchTime = ({ mode }: Fit, i: number): number => mode.x[AT.touches + i * PER_TOUCH]!;

export function waypointOf({ model }: Fit, timeMs: number): Required<Waypoint> {
  const ball = model.path.at(timeMs);
  return { timeMs, seen: seenAt(model.scene.eye, ball), z: ball.z };
}

export function sketchOf(fit: Fit): Sketch {
  return {
    launch: waypointOf(fit, fit.mode.x[AT.time]!),
    turns: fit.model.touches.map((touch, i) => ({ ...waypointOf(fit, touchTime(fit, i)), touch })),
    end: waypointOf(fit, fit.model.endMs),
    like: fit.mode.x,
  };
}

/** The nearest height to `z` at which `touch` can be met. */
export function heightFor(scene: Measurements, touch: Touch | undefined, z: number): number {
  const { equipment, body } = scene;
  const within = (low: number, high: number): number => Math.max(low, Math.min(high, z));
  if (touch && onSurface(touch)) return scene.radiusMm;
  if (touch?.kind === 'deck') return equipment.baseHeight.mm + scene.radiusMm;
  if (touch?.kind === 'body') return within(body.lowMm, body.topMm - body.edgeMm);
  if (touch?.kind === 'base' || touch?.kind === 'wall') return within(scene.radiusMm, equipment.baseHeight.mm);
  return within(scene.radiusMm, Infinity);
}

/** Aims each leg at the next waypoint, and fits the first `seen` samples from there. */
export function fitSketch(
  scene: Measurements,
  { launch, turns, end, like }: Sketch,
  seen: number,
  toBeat = -Infinity,
): Fit {
  const x = new Float64Array(AT.touches + turns.length * PER_TOUCH);
  x.set(like.subarray(0, AT.touches));
  let ball: BallState = Object.assign(ballState(), raised(scene.eye, launch.seen, launch.z));
  x.set([launch.timeMs, ball.x, ball.y, ball.z]);
  let timeMs = launch.timeMs;
  let rolling = false;
  for (const [i, next] of [...turns, { ...end, touch: undefined }].entries()) {
    const legMs = Math.max(next.timeMs - timeMs, 2);
    const last = turns[i - 1]?.touch;
    rolling ||= last?.kind === 'roll';
    const rise = last?.kind === 'bounce' || last?.kind === 'deck' ? BOUNCE.keepsFall * ball.vz : 0;
    const free = ball.z + rise * legMs - (GRAVITY_MM_PER_MS2 * legMs ** 2) / 2;
    const z = rolling ? ball.z : heightFor(scene, next.touch, next.z ?? free);
    const leg = aim(
      ball,
      raised(scene.eye, next.seen, z),
      legMs,
      rolling ? undefined : { drag: dragOf(x), curl: curlOf(x, i) },
    );
    const velocity = [leg.start.vx, leg.start.vy, rolling ? SLOWING.usual : leg.start.vz];
    if (i === 0) x.set(velocity, AT.velocity);
    else x.set([timeMs, ...velocity], AT.touches + (i - 1) * PER_TOUCH);
    ball = leg.end;
    timeMs += legMs;
  }
  const touches = turns.map(({ touch }) => touch);
  return refit(new Model(scene, touches, seen), x, toBeat);
}

/** Fits each of `sketches`, abandoning those that fall more than `depth` behind the best of them and of `known`. */
export function fitAll(known: readonly Fit[], sketches: readonly Sketch[], depth: number): Fit[] {
  const { scene, seen } = known[0]!.model;
  let best = Math.max(...known.map(({ evidence }) => evidence));
  return sketches.map((sketch) => {
    const fit = fitSketch(scene, sketch, seen, best - depth);
    best = Math.max(best, fit.evidence);
    return fit;
  });
}

const trial = new Path();
const AIMING_SHOTS = 3;

/** Shoots at `target` and corrects by the miss. With no `air`, the ball rolls. */
function aim(
  from: BallState,
  target: Point & { z: number },
  legMs: number,
  air: { readonly drag: number; readonly curl: number } | undefined,
): { start: BallState; end: BallState } {
  const start = Object.assign(ballState(), from, { vx: 0, vy: 0, vz: 0 });
  for (let shot = 0; ; shot++) {
    const end = Object.assign(ballState(), start);
    trial.clear();
    if (air) trial.fly(end, 0, legMs, air.drag, air.curl);
    else trial.roll(end, 0, legMs, SLOWING.usual * SLOWING.perMs);
    if (shot === AIMING_SHOTS) return { start, end };
    start.vx += (target.x - end.x) / legMs;
    start.vy += (target.y - end.y) / legMs;
    start.vz += (target.z - end.z) / legMs;
  }
}
