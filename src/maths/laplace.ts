// Levenberg–Marquardt on whitened residuals r(x), with Laplace's approximation to ∫ exp(−½|r|²) dx at the minimum.
// A throw takes some hundreds of small fits, so this works in flat arrays and keeps the factor L of JᵀJ = LLᵀ.
import { dot } from './statistics.ts';

/**
 * Writes the residuals at `x` into `out`. When `moved` is given, `out` already holds those of a point that differs
 * from `x` in that parameter alone, and only the ones that depend on it need writing.
 * Parameters are moved in order.
 */
export type Residuals = (x: Float64Array, out: Float64Array, moved?: number) => void;

export interface Mode {
  readonly x: Float64Array;
  readonly residuals: Float64Array;
  /** The log of the integral. */
  readonly logMass: number;
  /** L, row by row. */
  readonly factor: Float64Array;
}

/** For finite differences. Parameters are expected in units that put them within a few orders of 1. */
const STEP = 1e-5;
/** A fall in ½|r|² that is too small to change which of two models is likelier. */
const SETTLED = 0.05;
/** A robust loss is flat far from the data, so a longer step could land out there and never come back. */
const LONGEST_STEP = 30;
const DAMPING = { first: 1e-4, factor: 10, most: 1e3 };

/** A fit is abandoned once this many more steps like its last would still leave it short of `leastLogMass`. */
const HOPE_STEPS = 5;
const MOST_ITERATIONS = 12;

export function findMode(residualsAt: Residuals, start: Float64Array, count: number, leastLogMass = -Infinity): Mode {
  const n = start.length;
  let [x, next] = [start.slice(), new Float64Array(n)];
  let [residuals, tried] = [new Float64Array(count), new Float64Array(count)];
  const system = { normal: new Float64Array(n * n), gradient: new Float64Array(n) };
  const factor = new Float64Array(n * n);
  const logMass = (): number => {
    let volume = 1;
    for (let i = 0; i < n; i++) volume /= factor[i * n + i]!;
    return (n * Math.log(2 * Math.PI) - dot(residuals, residuals)) / 2 + Math.log(volume);
  };
  residualsAt(x, residuals);
  linearise(residualsAt, x, residuals, tried, system);
  let damping = DAMPING.first;
  for (let iteration = 0; iteration < MOST_ITERATIONS && damping < DAMPING.most; ) {
    cholesky(system.normal, n, damping, factor);
    next.set(system.gradient);
    solve(factor, next);
    const share = Math.min(1, LONGEST_STEP / Math.sqrt(dot(next, next)));
    for (let i = 0; i < n; i++) next[i] = x[i]! - share * next[i]!;
    residualsAt(next, tried);
    const fall = (dot(residuals, residuals) - dot(tried, tried)) / 2;
    if (!(fall >= 0)) {
      damping *= DAMPING.factor;
      continue;
    }
    [x, next, residuals, tried] = [next, x, tried, residuals];
    if (fall < SETTLED || (iteration > 0 && logMass() + HOPE_STEPS * fall < leastLogMass)) break;
    damping /= DAMPING.factor;
    linearise(residualsAt, x, residuals, tried, system);
    iteration++;
  }
  cholesky(system.normal, n, 0, factor);
  return { x, residuals, logMass: logMass(), factor };
}

/** Steps from the mode, one per parameter, whose outer products sum to the covariance. */
export function deviations({ x, factor }: Mode): Float64Array[] {
  return Array.from(x, (_, axis) => {
    const unit = new Float64Array(x.length);
    unit[axis] = 1;
    return backSubstitute(factor, unit);
  });
}

let jacobian = new Float64Array(0);
let rows = new Int32Array(0);

/** Writes JᵀJ and Jᵀr at `x`. Most of J is zero, so each column is summed over its own rows only. */
function linearise(
  residualsAt: Residuals,
  x: Float64Array,
  residuals: Float64Array,
  moved: Float64Array,
  { normal, gradient }: { normal: Float64Array; gradient: Float64Array },
): void {
  const n = x.length;
  const m = residuals.length;
  if (jacobian.length < n * m) jacobian = new Float64Array(2 * n * m);
  if (rows.length < m) rows = new Int32Array(2 * m);
  const slopes = jacobian;
  const used = rows;
  normal.fill(0);
  for (let i = 0; i < n; i++) {
    const was = x[i]!;
    x[i] = was + STEP;
    moved.set(residuals);
    residualsAt(x, moved, i);
    x[i] = was;
    let count = 0;
    let pull = 0;
    for (let k = 0; k < m; k++) {
      const slope = (moved[k]! - residuals[k]!) * (1 / STEP);
      slopes[k * n + i] = slope;
      if (slope === 0) continue;
      used[count++] = k * n;
      pull += slope * residuals[k]!;
    }
    gradient[i] = pull;
    for (let k = 0; k < count; k++) {
      const row = used[k]!;
      const slope = slopes[row + i]!;
      for (let j = 0, at = i * n; j <= i; j++, at++) normal[at]! += slope * slopes[row + j]!;
    }
  }
}

/** Keeps the factor finite along a direction that the residuals say nothing about. */
const LEAST_PIVOT = 1e-9;

function cholesky(normal: Float64Array, n: number, damping: number, factor: Float64Array): void {
  for (let i = 0; i < n; i++) {
    for (let j = 0; j <= i; j++) {
      let sum = normal[i * n + j]! * (i === j ? 1 + damping : 1);
      for (let k = 0; k < j; k++) sum -= factor[i * n + k]! * factor[j * n + k]!;
      factor[i * n + j] = i === j ? Math.sqrt(Math.max(sum, LEAST_PIVOT)) : sum / factor[j * n + j]!;
    }
  }
}

/** Solves LLᵀx = y in place. */
function solve(factor: Float64Array, y: Float64Array): void {
  const n = y.length;
  for (let i = 0; i < n; i++) {
    for (let k = 0; k < i; k++) y[i]! -= factor[i * n + k]! * y[k]!;
    y[i]! /= factor[i * n + i]!;
  }
  backSubstitute(factor, y);
}

function backSubstitute(factor: Float64Array, y: Float64Array): Float64Array {
  const n = y.length;
  for (let i = n - 1; i >= 0; i--) {
    for (let k = i + 1; k < n; k++) y[i]! -= factor[k * n + i]! * y[k]!;
    y[i]! /= factor[i * n + i]!;
  }
  return y;
}
