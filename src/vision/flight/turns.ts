// Guesses where and why a ball left the path fitted so far. The guesses only start fits; they decide nothing.
import { distance, type Point } from '../../calibration/units.ts';
import { type Fit, heightFor, type Sketch, sketchOf, type Turn, touchTime, waypointOf } from './fit.ts';
import { timingOf } from './model.ts';
import { type Glimpse, raised, type Scene } from './scene.ts';
import { PLACE_RESIDUALS, place, type Touch } from './touch.ts';

/** No part of a figure is further than this from the centre of its base, even as a sketch places it. */
const FIGURE_REACH_MM = 32;
/** A touch whose place is more than 3.5 standard deviations out is not worth a fit. */
const WORST_PLACE = 3.5 ** 2;
/** A sketch is good to about this much. */
const SKETCH_ERROR_MM = 1.5;
/** How far from the fitted height a sketch may put the ball, for one standard deviation. */
const HEIGHT_SLACK_MM = 25;
const STEP_MS = 2;
/** A turn shows within this long, so earlier ones need no search. */
const LOOK_BACK_MS = 70;
const LOOK_BACK_GLIMPSES = 9;
const MOST_FIGURE_TURNS = 3;

export function touchesNear(scene: Scene, seen: Point): Touch[] {
  const middling = raised(scene.eye, seen, 15);
  return scene.figures
    .filter(({ centre }) => distance(centre, middling) < FIGURE_REACH_MM)
    .flatMap((figure): Touch[] => [
      { kind: 'body', figure },
      { kind: 'base', figure },
      { kind: 'deck', figure },
    ]);
}

const residuals = new Float64Array(PLACE_RESIDUALS);

/** `touch` as a turn of the fitted path at `timeMs`, with the squared misfit of its place. */
export function turnAt(fit: Fit, touch: Touch, timeMs: number): Turn & { misplaced: number } {
  const { scene, path, touches } = fit.model;
  const here = waypointOf(fit, timeMs);
  const rolling = touches.some(({ kind }, i) => kind === 'roll' && touchTime(fit, i) < timeMs);
  const z = rolling ? scene.radiusMm : heightFor(scene, touch, here.z);
  const ball = Object.assign(path.at(timeMs - 0.5), raised(scene.eye, here.seen, z));
  place(scene, touch, ball, rolling, residuals, 0);
  const impossible = rolling && (touch.kind === 'body' || touch.kind === 'bounce' || touch.kind === 'deck');
  const misplaced = residuals[0]! ** 2 + residuals[1]! ** 2 + ((z - here.z) / HEIGHT_SLACK_MM) ** 2;
  return { ...here, z, touch, misplaced: impossible ? Infinity : misplaced };
}

/** Ways for `fit` to take one more turn and so reach glimpse `seen - 1`. */
export function turnedSketches(fit: Fit, seen: number): Sketch[] {
  const { scene } = fit.model;
  const sketch = sketchOf(fit);
  const { readoutMs } = timingOf(scene, fit.mode.x);
  const glimpses = scene.glimpses
    .slice(Math.max(0, fit.model.seen - LOOK_BACK_GLIMPSES), seen)
    .map((glimpse) => ({ ...glimpse, timeMs: glimpse.timeMs + readoutMs * glimpse.middle.row }));
  const last = glimpses.at(-1)!;
  const known = scene.glimpses[fit.model.seen - 1]!.timeMs;
  const earliest = Math.max((sketch.turns.at(-1) ?? sketch.launch).timeMs + STEP_MS, known - LOOK_BACK_MS);
  const best = new Map<string, { turn: Turn; cost: number }>();
  for (let timeMs = earliest; timeMs < last.timeMs - 1; timeMs += STEP_MS) {
    const here = waypointOf(fit, timeMs).seen;
    const stray = strayAfterTurn(fit, glimpses, timeMs, here);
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
  return [...best.values()]
    .sort((a, b) => a.cost - b.cost)
    .filter(({ turn }) => !turn.touch.figure || figures++ < MOST_FIGURE_TURNS)
    .map(({ turn }) => ({
      ...sketch,
      turns: [...sketch.turns, turn],
      end: { timeMs: last.timeMs, seen: last.middle },
    }));
}

export const nameOf = (touch: Touch): string => `${touch.kind}${touch.figure?.id ?? ''}`;

/** The misfit of the glimpses if the ball kept to `fit` until `timeMs`, then went straight to the last of them. */
function strayAfterTurn(fit: Fit, glimpses: readonly Glimpse[], timeMs: number, here: Point): number {
  const last = glimpses.at(-1)!;
  const vx = (last.middle.x - here.x) / (last.timeMs - timeMs);
  const vy = (last.middle.y - here.y) / (last.timeMs - timeMs);
  const exposure = timingOf(fit.model.scene, fit.mode.x).exposureMs;
  const soft = (mm: number, errorMm: number): number => 4 * Math.log(1 + (mm / errorMm) ** 2 / 4);
  let stray = 0;
  for (const { timeMs: when, middle, span } of glimpses) {
    const after = when > timeMs;
    const expected = after
      ? { x: here.x + vx * (when - timeMs), y: here.y + vy * (when - timeMs) }
      : waypointOf(fit, when).seen;
    stray += soft(distance(expected, middle), SKETCH_ERROR_MM + middle.errorMm);
    if (after) stray += soft(distance({ x: vx * exposure, y: vy * exposure }, span), SKETCH_ERROR_MM + span.errorMm);
  }
  return stray;
}
