// Finds the patches near a streak that are darker in its frame than in the frames either side: perhaps its shadow.
import type { Pixel } from '../../../calibration/units.ts';
import { clamp, peakOffset, quantile, steps } from '../../../maths/statistics.ts';
import { middleOfStreak, type Streak } from '../../../observations/sighting.ts';
import type { Picture } from '../../../video/frame.ts';

export interface Shade {
  readonly pixel: Pixel;
  /** How far it stands out, in standard deviations of its surroundings. */
  readonly strength: number;
}

/** A ball's shadow is at least two cells wide. */
const CELL_MM = 2;
/** Cells from the streak to the edge of the search: a ball 70 mm up, under a lamp 40 degrees above the horizon. */
const REACH = 44;
const SIDE = 2 * REACH + 1;
/** Flicker and exposure change the light over far more cells than this. */
const SURROUND = 6;
/** Video black, less enough that noise on dark paint does not pass for a deep shadow. */
const BLACK = 16 - 30;
/** Compression leaves still areas without noise, yet moves blocks by a level or so. As a share of the light. */
const LEAST_NOISE = 0.003;
const LEAST_STRENGTH = 3;
/** The scatter among cells that noise alone gives, and the share of any more that outlasts averaging. */
const UNREST = { ofNoise: 0.015, share: 0.5 };
const MOST_SHADES = 8;

export function shadesNear(streak: Streak, [before, frame, after]: readonly Picture[], pixelsPerMm: number): Shade[] {
  const cell = CELL_MM * pixelsPerMm;
  const middle = middleOfStreak(streak);
  const span = { u: (streak.to.u - streak.from.u) / cell, v: (streak.to.v - streak.from.v) / cell };
  const radius = streak.widthPx / cell / 2;
  const [was, now, next] = [sample(before!, middle, cell), sample(frame!, middle, cell), sample(after!, middle, cell)];
  const ball = covered(span, radius + 1);
  const darker = darkening(was, now, ball, span);
  const darkerThanNext = darkening(next, now, ball, span);
  for (let i = 0; i < darker.length; i++) darker[i] = Math.min(darker[i]!, darkerThanNext[i]!);
  const sparse = new Float32Array(4 * SIDE).map((_, i) => darker[i * (SIDE >> 2)]!);
  const noise = Math.max(LEAST_NOISE, quantile(sparse, 0.84) - quantile(sparse, 0.5));

  // A dark ball's own rim, or a shadow half under the ball, peaks just outside the cells that were left out.
  const rim = covered(span, radius + 2);
  const shades: Shade[] = [];
  for (let i = SIDE + 1; i < SIDE * (SIDE - 1) - 1; i++) {
    const peak = darker[i]!;
    if (peak < LEAST_STRENGTH * noise || rim[i] || (i + 1) % SIDE < 2) continue;
    if ([1, SIDE - 1, SIDE, SIDE + 1].some((step) => darker[i - step]! > peak || darker[i + step]! >= peak)) continue;
    const strength = peak / Math.hypot(noise, unrest(was, next, i));
    if (strength < LEAST_STRENGTH) continue;
    const column = (i % SIDE) - REACH + peakOffset(darker[i - 1]!, peak, darker[i + 1]!);
    const row = Math.floor(i / SIDE) - REACH + peakOffset(darker[i - SIDE]!, peak, darker[i + SIDE]!);
    shades.push({ pixel: { u: middle.u + column * cell, v: middle.v + row * cell }, strength });
  }
  return shades.sort((a, b) => b.strength - a.strength).slice(0, MOST_SHADES);
}

/** The share of its light that each cell has lost, over what its surroundings have. */
function darkening(other: Float32Array, now: Float32Array, ball: Uint8Array, span: Pixel): Float32Array {
  const loss = new Float32Array(now.length);
  for (let i = 0; i < loss.length; i++) loss[i] = ball[i] ? 0 : (other[i]! - now[i]!) / (other[i]! - BLACK);
  const near = smear(blur(loss, 1), span);
  const around = blur(near, SURROUND);
  for (let i = 0; i < near.length; i++) near[i]! -= Math.max(0, around[i]!);
  return near;
}

/** How unevenly the cells about `at` changed between two frames. A moving hand makes shades, but not quietly. */
function unrest(was: Float32Array, next: Float32Array, at: number): number {
  const changes = steps(-2, 2).flatMap((row) =>
    steps(-2, 2).map((column) => {
      const i = clamp(at + row * SIDE + column, 0, was.length - 1);
      return (was[i]! - next[i]!) / (was[i]! - BLACK);
    }),
  );
  return Math.max(0, quantile(changes, 0.75) - quantile(changes, 0.25) - UNREST.ofNoise) * UNREST.share;
}

/** The light in each cell, from four pixels of it. */
function sample({ width, height, y }: Picture, middle: Pixel, cell: number): Float32Array {
  const places = (centre: number, size: number): Int32Array =>
    new Int32Array(2 * SIDE).map((_, i) => clamp(Math.round(centre + (i / 2 - REACH - 0.25) * cell), 0, size - 1));
  const [columns, rows] = [places(middle.u, width), places(middle.v, height)];
  const cells = new Float32Array(SIDE * SIDE);
  for (let row = 0; row < SIDE; row++) {
    const [upper, lower] = [rows[2 * row]! * width, rows[2 * row + 1]! * width];
    for (let column = 0; column < SIDE; column++) {
      const left = columns[2 * column]!;
      const right = columns[2 * column + 1]!;
      cells[row * SIDE + column] = (y[upper + left]! + y[upper + right]! + y[lower + left]! + y[lower + right]!) / 4;
    }
  }
  return cells;
}

/** The cells under the streak itself. */
function covered(span: Pixel, radius: number): Uint8Array {
  const cells = new Uint8Array(SIDE * SIDE);
  const squared = span.u ** 2 + span.v ** 2 + 1e-9;
  const extent = Math.min(REACH, Math.ceil(Math.sqrt(squared) / 2 + radius));
  for (let v = -extent; v <= extent; v++) {
    for (let u = -extent; u <= extent; u++) {
      const along = clamp((u * span.u + v * span.v) / squared, -0.5, 0.5);
      cells[(v + REACH) * SIDE + u + REACH] = Number(Math.hypot(u - along * span.u, v - along * span.v) < radius);
    }
  }
  return cells;
}

/** A box blur. Each pass turns the grid over, so two passes cover both ways. */
function blur(cells: Float32Array, radius: number): Float32Array {
  let from = cells;
  for (let pass = 0; pass < 2; pass++) {
    const to = new Float32Array(from.length);
    for (let row = 0; row < SIDE; row++) {
      let total = 0;
      for (let column = -radius; column < SIDE; column++) {
        if (column + radius < SIDE) total += from[row * SIDE + column + radius]!;
        if (column > radius) total -= from[row * SIDE + column - radius - 1]!;
        if (column >= 0) to[column * SIDE + row] = total / (2 * radius + 1);
      }
    }
    from = to;
  }
  return from;
}

/** Averages along `span`, since the shadow is drawn out just as the ball is. */
function smear(cells: Float32Array, span: Pixel): Float32Array {
  const taps = Math.floor(Math.hypot(span.u, span.v) / 3);
  if (taps === 0) return cells;
  const out = new Float32Array(cells.length);
  for (let tap = -taps; tap <= taps; tap++) {
    const share = tap / (2 * taps + 1);
    const [u, v] = [Math.round(share * span.u) | 0, Math.round(share * span.v) | 0];
    for (let row = Math.max(0, -v); row < Math.min(SIDE, SIDE - v); row++) {
      for (let column = Math.max(0, -u); column < Math.min(SIDE, SIDE - u); column++) {
        out[row * SIDE + column]! += cells[(row + v) * SIDE + column + u]! / (2 * taps + 1);
      }
    }
  }
  return out;
}
