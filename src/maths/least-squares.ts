// Levenberg-Marquardt on a residual function r(p), with a numerical Jacobian J:
// each step solves (JᵀJ + λ diag JᵀJ) d = -Jᵀr, and λ falls while the steps succeed.
import { dot } from './statistics.ts';

export type Residuals = (parameters: readonly number[]) => ArrayLike<number>;

export interface Solution {
  readonly parameters: number[];
  /** The sum of the squared residuals. */
  readonly cost: number;
}

const RELATIVE_STEP = 1e-6;
/** A step that lowers the cost by less than this share ends the search. */
const CONVERGED = 1e-6;
const MAX_DAMPING = 1e8;

/** Minimises the sum of squares of `residuals`, each of which should be in units of its own standard deviation. */
export function leastSquares(residuals: Residuals, start: readonly number[], maxSteps = 40): Solution {
  let parameters = [...start];
  let errors = residuals(parameters);
  let cost = dot(errors, errors);
  let damping = 1e-4;
  for (let step = 0; step < maxSteps; step++) {
    const columns = jacobian(residuals, parameters, errors);
    const normal = columns.map((a) => columns.map((b) => dot(a, b)));
    const slope = columns.map((column) => dot(column, errors));
    const before = cost;
    for (; damping < MAX_DAMPING; damping *= 10) {
      const damped = normal.map((row, i) => row.with(i, row[i]! * (1 + damping) + 1e-12));
      const change = solveLinear(damped, slope);
      const tried = parameters.map((value, i) => value - change[i]!);
      const triedErrors = residuals(tried);
      const triedCost = dot(triedErrors, triedErrors);
      if (triedCost < cost) {
        [parameters, errors, cost] = [tried, triedErrors, triedCost];
        damping /= 10;
        break;
      }
    }
    if (!(before - cost > CONVERGED * before)) break;
  }
  return { parameters, cost };
}

/** Reshapes a residual so that its square is the Cauchy loss: unchanged when small, all but ignored past `scale`. */
export const softened = (residual: number, scale = 2.5): number =>
  Math.sign(residual) * scale * Math.sqrt(Math.log1p((residual / scale) ** 2));

/** Solves `matrix x = vector` for a symmetric positive-definite matrix, which needs no pivoting. */
export function solveLinear(matrix: readonly (readonly number[])[], vector: readonly number[]): number[] {
  const rows = matrix.map((row, i) => [...row, vector[i]!]);
  for (const [i, pivot] of rows.entries()) {
    for (const row of rows) {
      if (row === pivot) continue;
      const factor = row[i]! / pivot[i]!;
      for (let j = i; j < row.length; j++) row[j]! -= factor * pivot[j]!;
    }
  }
  return rows.map((row, i) => row.at(-1)! / row[i]!);
}

function jacobian(residuals: Residuals, at: readonly number[], errors: ArrayLike<number>): Float64Array[] {
  return at.map((value, i) => {
    const step = RELATIVE_STEP * Math.max(1, Math.abs(value));
    const column = new Float64Array(residuals(at.with(i, value + step)));
    for (let j = 0; j < column.length; j++) column[j] = (column[j]! - errors[j]!) / step;
    return column;
  });
}
