// Guesses where and why a ball left the path fitted so far. The guesses only start fits; they decide nothing.
import { distance, type Point } from '../calibration/units.ts';
import { type Fit, heightFor, type Sketch, sketchOf, type Turn, touchTime, waypointOf } from './fit.ts';
import { type Measurements, raised, type Sample, type SeenPoint } from './measurements.ts';
import { timingOf } from './model.ts';
import { ballState } from './path.ts';
import { fromProps, isHit, PLACE_RESIDUALS, place, type Touch } from './touch.ts';

/** No part of a figure is further than this from the centre of its base, even as a sketch places it. */
const FIGURE_REACH_MM = 32;
/** A touch whose place is more than 4 standard deviations out is not worth a fit. */
const WORST_PLACE = 4 ** 2;
/** A sketch is good to about this much. */
const SKETCH_ERROR_MM = 1.5;
/** How far from the fitted height a sketch may put the ball, for one standard deviation. */
const HEIGHT_SLACK_MM = 25;
const GLANCE_HEIGHTS_MM = [15, 45, 75];
const STEP_MS = 2;
/** A turn shows within this long, so earlier ones need no search. */
const LOOK_BACK_MS = 70;
const LOOK_BACK_SAMPLES = 9;
const MOST_FIGURE_TURNS = 3;

export function touchesNear(scene: Measurements, seen: Point): Touch[] {
  const middling = raised(scene.eye, seen, 15);
  const glances: Touch[] =
    scene.launch === 'throw' &&
    GLANCE_HEIGHTS_MM.some((z) => fromProps(scene, raised(scene.eye, seen, z)) < FIGURE_REACH_MM / 2)
      ? [{ kind: 'glance' }]
      : [];
  const onFigures = scene.figures
    .filter(({ centre }) => distance(centre, middling) < FIGURE_REACH_MM)
    .flatMap((figure): Touch[] => [
      { kind: 'body', figure },
      { kind: 'base', figure },
      { kind: 'deck', figure },
    ]);
  return [...onFigures, ...glances];
}

const residuals = new Float64Array(PLACE_RESIDUALS);
/** A sketch does not know how the ball leaves, and a hit stops it, on average. */
const STOPPED = { ...ballState(), vx: 0, vy: 0, vz: 0 };

/** `touch` as a turn of the fitted path at `timeMs`, with the squared misfit of its place. */
export function turnAt(fit: Fit, touch: Touch, timeMs: number): Turn & { misplaced: number } {
  const { scene, path, touches } = fit.model;
  const here = waypointOf(fit, timeMs);
  const rolling = touches.some(({ kind }, i) => kind === 'roll' && touchTime(fit, i) < timeMs);
  const z = rolling ? scene.radiusMm : heightFor(scene, touch, here.z);
  const ball = Object.assign(path.at(timeMs - 0.5), raised(scene.eye, here.seen, z));
  place(scene, touch, ball, STOPPED, rolling, residuals, 0);
  const impossible = rolling && (touch.kind === 'body' || touch.kind === 'bounce' || touch.kind === 'deck');
  const misplaced = residuals[0]! ** 2 + residuals[1]! ** 2 + ((z - here.z) / HEIGHT_SLACK_MM) ** 2;
  return { timeMs, seen: here.seen, z, touch, misplaced: impossible ? Infinity : misplaced };
}

/** Ways for `fit` to take one more turn and so reach sample `seen - 1`. */
export function turnedSketches(fit: Fit, seen: number): Sketch[] {
  const { scene } = fit.model;
  const sketch = sketchOf(fit);
  const { readoutMs, exposureMs } = timingOf(scene, fit.mode.x);
  const samples = scene.samples
    .slice(Math.max(0, fit.model.seen - LOOK_BACK_SAMPLES), seen)
    .map(({ timeMs: stamp, middle, span }): Timed => {
      const timeMs = stamp + readoutMs * middle.row;
      return { timeMs, middle, span, strayBefore: soft(waypointOf(fit, timeMs).seen, middle) };
    });
  const last = samples.at(-1)!;
  const known = scene.samples[fit.model.seen - 1]!.timeMs;
  const earliest = Math.max((sketch.turns.at(-1) ?? sketch.launch).timeMs + STEP_MS, known - LOOK_BACK_MS);
  const best = new Map<string, { turn: Turn; cost: number }>();
  let leastStray = Infinity;
  for (let timeMs = earliest; timeMs < last.timeMs - 1; timeMs += STEP_MS) {
    const here = waypointOf(fit, timeMs).seen;
    const stray = strayAfterTurn(samples, exposureMs, timeMs, here);
    leastStray = Math.min(leastStray, stray);
    if (stray > leastStray + 2 * WORST_PLACE) continue;
    const plain = (['bounce', 'roll', 'wall', 'prop'] as const).map((kind) => ({ kind }));
    for (const touch of [...plain, ...touchesNear(scene, here).filter(({ kind }) => kind !== 'deck')]) {
      const turn = turnAt(fit, touch, timeMs);
      const cost = stray + turn.misplaced;
      if (turn.misplaced < WORST_PLACE && cost < (best.get(nameOf(touch))?.cost ?? Infinity)) {
        best.set(nameOf(touch), { turn, cost });
      }
    }
  }
  let figures = 0;
  const ranked = [...best.values()].sort((a, b) => a.cost - b.cost);
  // Past the first hit it matters only that the path is followed, and not what each turn is put down to.
  const mostFigures = sketch.turns.some(({ touch }) => isHit(touch)) ? 1 : MOST_FIGURE_TURNS;
  const isNeeded = ({ kind, figure }: Touch): boolean =>
    figure
      ? figures++ < mostFigures
      : kind !== 'prop' || mostFigures > 1 || !ranked.some(({ turn }) => turn.touch.figure);
  return ranked
    .filter(({ turn, cost }) => cost < ranked[0]!.cost + 2 * WORST_PLACE && isNeeded(turn.touch))
    .map(({ turn }) => ({
      ...sketch,
      turns: [...sketch.turns, turn],
      end: { timeMs: last.timeMs, seen: last.middle },
    }));
}

export const nameOf = (touch: Touch): string => `${touch.kind}${touch.figure?.id ?? ''}`;

interface Timed extends Pick<Sample, 'timeMs' | 'middle' | 'span'> {
  /** Its misfit if the turn comes after it. */
  readonly strayBefore: number;
}

function soft(expected: Point, mark: SeenPoint): number {
  const squared = (expected.x - mark.x) ** 2 + (expected.y - mark.y) ** 2;
  return 4 * Math.log(1 + squared / (SKETCH_ERROR_MM + mark.errorMm) ** 2 / 4);
}

/** The misfit of the samples if the ball turned `here` at `timeMs`, and went straight to the last of them. */
function strayAfterTurn(samples: readonly Timed[], exposureMs: number, timeMs: number, here: Point): number {
  const last = samples.at(-1)!;
  const vx = (last.middle.x - here.x) / (last.timeMs - timeMs);
  const vy = (last.middle.y - here.y) / (last.timeMs - timeMs);
  let stray = 0;
  for (const { timeMs: when, middle, span, strayBefore } of samples) {
    const since = when - timeMs;
    if (since <= 0) stray += strayBefore;
    else
      stray +=
        soft({ x: here.x + vx * since, y: here.y + vy * since }, middle) +
        soft({ x: vx * exposureMs, y: vy * exposureMs }, span);
  }
  return stray;
}
