// Levenberg–Marquardt on whitened residuals r(x), with Laplace's approximation to ∫ exp(−½|r|²) dx at the minimum.
// A throw takes some hundreds of small fits, so this works in flat arrays and keeps the factor L of JᵀJ = LLᵀ.
import { dot } from './statistics.ts';

/**
 * Writes the residuals at `x` into `out`. When `moved` is given, `out` already holds those of a point that differs
 * from `x` in that parameter alone, and only the ones that depend on it need writing.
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
const SETTLED = 0.02;
const DAMPING = { first: 1e-4, factor: 8, most: 1e3 };

export function findMode(residualsAt: Residuals, start: Float64Array, count: number, iterations: number): Mode {
  const n = start.length;
  let x = start.slice();
  let residuals = new Float64Array(count);
  residualsAt(x, residuals);
  let damping = DAMPING.first;
  let system = normalEquations(residualsAt, x, residuals);
  for (let iteration = 0; iteration < iterations && damping < DAMPING.most; ) {
    const step = solve(cholesky(system.normal, n, damping), system.gradient);
    const next = x.map((value, i) => value - step[i]!);
    const tried = new Float64Array(count);
    residualsAt(next, tried);
    const fall = (dot(residuals, residuals) - dot(tried, tried)) / 2;
    if (!(fall >= 0)) {
      damping *= DAMPING.factor;
      continue;
    }
    [x, residuals] = [next, tried];
    if (fall < SETTLED) break;
    damping /= DAMPING.factor;
    system = normalEquations(residualsAt, x, residuals);
    iteration++;
  }
  const factor = cholesky(system.normal, n, 0);
  let logMass = (n * Math.log(2 * Math.PI) - dot(residuals, residuals)) / 2;
  for (let i = 0; i < n; i++) logMass -= Math.log(factor[i * n + i]!);
  return { x, residuals, logMass, factor };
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

function normalEquations(
  residualsAt: Residuals,
  x: Float64Array,
  residuals: Float64Array,
): { normal: Float64Array; gradient: Float64Array } {
  const [n, m] = [x.length, residuals.length];
  if (jacobian.length < n * m) jacobian = new Float64Array(2 * n * m);
  const columns = jacobian;
  const moved = new Float64Array(m);
  const normal = new Float64Array(n * n);
  const gradient = new Float64Array(n);
  const rows = new Int32Array(m);
  for (let i = 0; i < n; i++) {
    const was = x[i]!;
    x[i] = was + STEP;
    moved.set(residuals);
    residualsAt(x, moved, i);
    x[i] = was;
    let used = 0;
    for (let k = 0; k < m; k++) {
      const slope = (moved[k]! - residuals[k]!) / STEP;
      columns[i * m + k] = slope;
      if (slope === 0) continue;
      rows[used++] = k;
      gradient[i]! += slope * residuals[k]!;
    }
    for (let j = 0; j <= i; j++) {
      let sum = 0;
      for (let k = 0; k < used; k++) sum += columns[i * m + rows[k]!]! * columns[j * m + rows[k]!]!;
      normal[i * n + j] = sum;
    }
  }
  return { normal, gradient };
}

/** Keeps the factor finite along a direction that the residuals say nothing about. */
const LEAST_PIVOT = 1e-9;

function cholesky(normal: Float64Array, n: number, damping: number): Float64Array {
  const factor = new Float64Array(n * n);
  for (let i = 0; i < n; i++) {
    for (let j = 0; j <= i; j++) {
      let sum = normal[i * n + j]! * (i === j ? 1 + damping : 1);
      for (let k = 0; k < j; k++) sum -= factor[i * n + k]! * factor[j * n + k]!;
      factor[i * n + j] = i === j ? Math.sqrt(Math.max(sum, LEAST_PIVOT)) : sum / factor[j * n + j]!;
    }
  }
  return factor;
}

function solve(factor: Float64Array, right: Float64Array): Float64Array {
  const n = right.length;
  const y = right.slice();
  for (let i = 0; i < n; i++) {
    for (let k = 0; k < i; k++) y[i]! -= factor[i * n + k]! * y[k]!;
    y[i]! /= factor[i * n + i]!;
  }
  return backSubstitute(factor, y);
}

function backSubstitute(factor: Float64Array, y: Float64Array): Float64Array {
  const n = y.length;
  for (let i = n - 1; i >= 0; i--) {
    for (let k = i + 1; k < n; k++) y[i]! -= factor[k * n + i]! * y[k]!;
    y[i]! /= factor[i * n + i]!;
  }
  return y;
}
