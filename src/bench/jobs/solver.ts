// Fits a knocked camera's place and lens to noisy marks, with our solver and with ml-levenberg-marquardt.
import { levenbergMarquardt } from 'ml-levenberg-marquardt';
import { type Camera, toPixel } from '../../calibration/camera.ts';
import { leastSquares, softened } from '../../maths/least-squares.ts';
import { Random } from '../../maths/random.ts';
import { dot, steps } from '../../maths/statistics.ts';
import { DRIVE, footageOf } from '../footage.ts';

export type Solved = Readonly<Record<'ours' | 'library', { readonly ms: number; readonly cost: number }>>;

const MOST_STEPS = 40;
const ROUNDS = 5;

const { camera, field } = (await footageOf(DRIVE)).table;
const random = new Random(1);
const cameraFor = ([x = 0, y = 0, z = 0, zoom = 0, k1 = 0]: readonly number[]): Camera => ({
  ...camera,
  position: { x: camera.position.x + 100 * x, y: camera.position.y + 100 * y, z: camera.position.z + 100 * z },
  focal: camera.focal * (1 + zoom),
  k1: camera.k1 + k1,
});
const knocked = cameraFor([0.02, -0.01, 0.03, 0.002, 0.01]);
const marks = steps(1, 1000).map(() => {
  const at = { x: random.between(0, field.lengthMm), y: random.between(-0.5, 0.5) * field.widthMm };
  const { u, v } = toPixel(knocked, at);
  const errorPx = random.chance(0.05) ? 20 : 0.5;
  return { at, u: u + random.normal(errorPx), v: v + random.normal(errorPx) };
});

function residuals(parameters: readonly number[]): number[] {
  const tried = cameraFor(parameters);
  return marks.flatMap(({ at, u, v }) => {
    const pixel = toPixel(tried, at);
    return [softened(pixel.u - u), softened(pixel.v - v)];
  });
}

function timed(solve: (start: number[]) => number[]): Solved['ours'] {
  const runs = steps(1, ROUNDS).map(() => {
    const started = performance.now();
    const errors = residuals(solve([0, 0, 0, 0, 0]));
    return { ms: performance.now() - started, cost: dot(errors, errors) };
  });
  return runs.sort((a, b) => a.ms - b.ms)[0]!;
}

const x = steps(0, 2 * marks.length - 1);
const asCurve = (parameters: number[]): ((at: number) => number) => {
  const errors = residuals(parameters);
  return (at) => errors[at]!;
};
const options = { maxIterations: MOST_STEPS, gradientDifference: 1e-6 };
const solved: Solved = {
  ours: timed((start) => leastSquares(residuals, start, MOST_STEPS).parameters),
  library: timed(
    (initialValues) =>
      levenbergMarquardt({ x, y: x.map(() => 0) }, asCurve, { ...options, initialValues }).parameterValues,
  ),
};
console.log(JSON.stringify(solved));
