// A streak's cover is modelled as peak * box(s, length) * box(n, width), for s along it and n across it. Each box has
// soft edges, since the ball is round and the lens is not sharp. Gauss-Newton fits the six numbers under priors, which
// carry the fit where paint or a figure hides part of the streak.
import type { Pixel } from '../../../calibration/units.ts';
import { solveLinear } from '../../../maths/least-squares.ts';
import { clamp } from '../../../maths/statistics.ts';
import { type Cover, NOISE } from './cover.ts';

export interface Capsule {
  readonly centre: Pixel;
  readonly angle: number;
  /** Between the places where the cover falls to half. */
  readonly lengthPx: number;
  readonly widthPx: number;
  /** The cover along its middle. */
  readonly peak: number;
}

export interface FittedCapsule extends Capsule {
  /** One standard deviation of the centre, along the streak and across it, and of the length. */
  readonly alongErrorPx: number;
  readonly acrossErrorPx: number;
  readonly lengthErrorPx: number;
  /** The share of all the change in and around it that it accounts for. */
  readonly explained: number;
  /** How far it stands above the noise, in standard deviations. */
  readonly strength: number;
}

/** One standard deviation of what is expected: the angle in radians, the rest as logarithms. */
export interface Slack {
  readonly angle: number;
  readonly length: number;
  readonly width: number;
  readonly peak: number;
}

/** Half the breadth of a soft edge, in ball lengths. */
const SOFT = { along: 0.5, across: 0.32 };
/** Shading, tumbling and compression put a sample this far from the model, as a share of the peak. */
const MODEL_ERROR = 0.22;
/** Errors are shared by the samples in a square this wide, in ball lengths. */
const SHARED_ERROR_BALLS = 0.3;
/** A streak that changes a sample by this many levels is plain to see, and more counts for no more. */
const PLAIN = 60;
/** Something of another colour that moves beside a streak counts this much against it, compared with on it. */
const BYSTANDER = 0.3;
const MOST_STEPS = 8;
const SETTLED_PX = 0.1;
/** In standard deviations. */
const EMPTY = 0.5;
const INDICES = [0, 1, 2, 3, 4, 5];
const UNKNOWNS = INDICES.length;

const edge = (x: number): number => (x <= -1 ? 0 : x >= 1 ? 1 : 0.5 + x * (0.75 - 0.25 * x * x));
const edgeSlope = (x: number): number => (x <= -1 || x >= 1 ? 0 : 0.75 * (1 - x * x));

/** The normal equations in (along, across, angle, log length, log width, log peak), and the sums that grade a fit. */
function linearise(cover: Cover, { centre, angle, lengthPx, widthPx, peak }: Capsule, ballPx: number) {
  const { left, top, step, columns, rows, share, contrast, stray } = cover;
  const normal = new Float64Array(UNKNOWNS * UNKNOWNS);
  const pull = new Float64Array(UNKNOWNS);
  const slope = new Float64Array(UNKNOWNS);
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const softS = SOFT.along * ballPx;
  const softN = SOFT.across * ballPx;
  const independent = Math.min(1, (step / (SHARED_ERROR_BALLS * ballPx)) ** 2);
  let signal = 0;
  let matched = 0;
  let change = 0;
  let misfit = 0;
  let samples = 0;
  let scatter = 0;
  const [reachS, reachN] = [lengthPx / 2 + ballPx, widthPx / 2 + 0.7 * ballPx];
  const [reachU, reachV] = [
    Math.abs(cos) * reachS + Math.abs(sin) * reachN,
    Math.abs(sin) * reachS + Math.abs(cos) * reachN,
  ];
  const [firstColumn, firstRow] = [centre.u - reachU - left, centre.v - reachV - top].map((px) =>
    Math.max(0, Math.floor(px / step)),
  );
  for (let row = firstRow!; row < rows && top + row * step <= centre.v + reachV; row++)
    for (let column = firstColumn!; column < columns && left + column * step <= centre.u + reachU; column++) {
      const at = row * columns + column;
      const du = left + column * step - centre.u;
      const dv = top + row * step - centre.v;
      const s = du * cos + dv * sin;
      const n = dv * cos - du * sin;
      if (Math.abs(s) > reachS || Math.abs(n) > reachN) continue;
      const back = (s + lengthPx / 2) / softS;
      const front = (s - lengthPx / 2) / softS;
      const near = (n + widthPx / 2) / softN;
      const far = (n - widthPx / 2) / softN;
      const along = edge(back) - edge(front);
      const across = edge(near) - edge(far);
      const model = peak * along * across;
      const error = share[at]! - model;
      const sway = Math.min(contrast[at]!, PLAIN / peak) ** 2;
      signal += sway * model * model;
      matched += sway * model * share[at]!;
      const foreign = Math.max(stray[at]! - NOISE, 0) ** 2 * Math.max(along * across, BYSTANDER);
      change += sway * share[at]! ** 2 + foreign;
      misfit += sway * error * error + foreign;
      if (model === 0) continue;
      const weight = (independent * sway) / (NOISE ** 2 + stray[at]! ** 2 + sway * (MODEL_ERROR * peak) ** 2);
      samples += independent;
      scatter += weight * error * error;
      const byS = (peak * across * (edgeSlope(back) - edgeSlope(front))) / softS;
      const byN = (peak * along * (edgeSlope(near) - edgeSlope(far))) / softN;
      slope[0] = -byS;
      slope[1] = -byN;
      slope[2] = byS * n - byN * s;
      slope[3] = (peak * across * (edgeSlope(back) + edgeSlope(front)) * lengthPx) / (2 * softS);
      slope[4] = (peak * along * (edgeSlope(near) + edgeSlope(far)) * widthPx) / (2 * softN);
      slope[5] = model;
      for (let i = 0; i < UNKNOWNS; i++) {
        const weighted = weight * slope[i]!;
        pull[i]! += weighted * error;
        for (let j = 0; j <= i; j++) normal[i * UNKNOWNS + j]! += weighted * slope[j]!;
      }
    }
  return {
    normal: INDICES.map((i) => INDICES.map((j) => normal[Math.max(i, j) * UNKNOWNS + Math.min(i, j)]!)),
    pull: INDICES.map((i) => pull[i]!),
    explained: misfit < change ? 1 - misfit / change : 0,
    strength: (matched * Math.sqrt(independent / (signal || 1))) / NOISE,
    scatter: scatter / (samples || 1),
  };
}

/** Fits the streak nearest to `expected`. */
export function fitCapsule(cover: Cover, expected: Capsule, slack: Slack, ballPx: number): FittedCapsule {
  const spreads = [expected.lengthPx, ballPx, slack.angle, slack.length, slack.width, slack.peak];
  const limits = [ballPx / 2, ballPx / 3, 0.4, 0.3, 0.3, 0.5];
  let fit = expected;
  for (let step = 0, settled = false; ; step++) {
    const { normal, pull, explained, strength, scatter } = linearise(cover, fit, ballPx);
    const logs = (['lengthPx', 'widthPx', 'peak'] as const).map((key) => Math.log(fit[key] / expected[key]));
    [0, 0, fit.angle - expected.angle, ...logs].forEach((strayed, i) => {
      normal[i]![i]! += 1 / spreads[i]! ** 2;
      pull[i]! -= strayed / spreads[i]! ** 2;
    });
    // Where nothing of the ball's colour has changed, there is nothing to climb toward.
    if (settled || step === MOST_STEPS || strength < EMPTY) {
      const errorOf = (i: number): number => {
        const unit = pull.map((_, j) => (i === j ? 1 : 0));
        return Math.sqrt(solveLinear(normal, unit)[i]! * Math.max(scatter, 0.3));
      };
      const errors = { alongErrorPx: errorOf(0), acrossErrorPx: errorOf(1), lengthErrorPx: errorOf(3) * fit.lengthPx };
      return { ...fit, ...errors, explained, strength };
    }
    const by = solveLinear(normal, pull).map((change, i) => clamp(change, -limits[i]!, limits[i]!));
    const [cos, sin] = [Math.cos(fit.angle), Math.sin(fit.angle)];
    settled = Math.hypot(by[0]!, by[1]!, (by[3]! * fit.lengthPx) / 4) < SETTLED_PX;
    fit = {
      centre: { u: fit.centre.u + by[0]! * cos - by[1]! * sin, v: fit.centre.v + by[0]! * sin + by[1]! * cos },
      angle: fit.angle + by[2]!,
      lengthPx: fit.lengthPx * Math.exp(by[3]!),
      widthPx: fit.widthPx * Math.exp(by[4]!),
      peak: fit.peak * Math.exp(by[5]!),
    };
  }
}
