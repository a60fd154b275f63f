// In proportion to light, a pixel is I = B + a (F - B): B is what lies under the ball, F is the ball's colour, and
// the cover a is the share of the exposure that the ball spent there. A shadow is I = B - s B instead.
import type { Colour } from './colour.ts';
import { type Crop, inLevels, inLight, type Lattice } from './crop.ts';

/** How much of each sample the ball covered. */
export interface Cover extends Lattice {
  readonly share: Float32Array;
  /** The size of F - B in levels. Where it is small, as for a white ball on white paint, `share` tells nothing. */
  readonly contrast: Float32Array;
  /** The change, in levels, that is neither the ball nor a shadow. */
  readonly stray: Float32Array;
}

/** Sensor and compression noise on a moving part of the picture, in levels. */
export const NOISE = 4;
/** A change counts wholly as the ball when it points this nearly toward F, and not at all below the second cosine. */
const LIKENESS = { full: 0.85, none: 0.5 };

/** `ball` is in proportion to light; the patches are in levels. */
export function coverOf(lattice: Lattice, seen: Crop, under: Crop, ball: Colour): Cover {
  const count = lattice.columns * lattice.rows;
  const share = new Float32Array(count);
  const contrast = new Float32Array(count);
  const stray = new Float32Array(count);
  const now = inLight(seen);
  const was = inLight(under);
  for (let sample = 0, at = 0; sample < count; sample++, at += 3) {
    const b0 = was[at]!;
    const b1 = was[at + 1]!;
    const b2 = was[at + 2]!;
    const toLevels = 1 / (Math.sqrt(now[at]!) + Math.sqrt(b0) + 2 * NOISE);
    const d0 = (now[at]! - b0) * toLevels;
    const d1 = (now[at + 1]! - b1) * toLevels;
    const d2 = (now[at + 2]! - b2) * toLevels;
    const e0 = (ball[0] - b0) * toLevels;
    const e1 = (ball[1] - b1) * toLevels;
    const e2 = (ball[2] - b2) * toLevels;
    const size = Math.sqrt(e0 * e0 + e1 * e1 + e2 * e2) + 1e-3;
    contrast[sample] = size;
    const change = d0 * d0 + d1 * d1 + d2 * d2;
    if (change < 1) continue;
    const asBall = Math.max((d0 * e0 + d1 * e1 + d2 * e2) / size, 0);
    const asShadow = Math.max(-(d0 * b0 + d1 * b1 + d2 * b2) / (Math.sqrt(b0 * b0 + b1 * b1 + b2 * b2) + 1e-3), 0);
    const notBall = Math.max(change - asBall * asBall, 0) + NOISE;
    const notShadow = Math.max(change - asShadow * asShadow, 0) + NOISE;
    const alike = (asBall / Math.sqrt(change) - LIKENESS.none) / (LIKENESS.full - LIKENESS.none);
    const belief = Math.min(Math.max(alike, 0), 1) * Math.min(1, (notShadow / notBall) ** 2);
    share[sample] = Math.min((belief * asBall) / size, 2);
    stray[sample] = (1 - belief) * Math.sqrt(Math.min(notShadow, change));
  }
  return { ...lattice, share, contrast, stray };
}

/** How much lighter or darker the same ball is, in levels, under a hand or nearer the lamp. */
const SHADE = { least: 0.7, most: 1.4 };
/** How far a sample of a ball is from the ball's colour, in levels, once shade is allowed for. */
const TINT = 9;

/** The cover of a ball that is lying still, and so shows its own colour rather than a mixture. */
export function stillCoverOf(lattice: Lattice, seen: Crop, under: Crop, ball: Colour): Cover {
  const count = lattice.columns * lattice.rows;
  const [share, contrast] = [new Float32Array(count), new Float32Array(count)];
  const [f0, f1, f2] = inLevels(ball);
  const size = f0 * f0 + f1 * f1 + f2 * f2 + 1;
  for (let sample = 0, at = 0; sample < count; sample++, at += 3) {
    const [i0, i1, i2] = [seen[at]!, seen[at + 1]!, seen[at + 2]!];
    const shade = Math.min(Math.max((i0 * f0 + i1 * f1 + i2 * f2) / size, SHADE.least), SHADE.most);
    const [e0, e1, e2] = [shade * f0 - under[at]!, shade * f1 - under[at + 1]!, shade * f2 - under[at + 2]!];
    const [d0, d1, d2] = [i0 - under[at]!, i1 - under[at + 1]!, i2 - under[at + 2]!];
    const step = e0 * e0 + e1 * e1 + e2 * e2 + NOISE ** 2;
    const mixed = Math.min(Math.max((d0 * e0 + d1 * e1 + d2 * e2) / step, 0), 1);
    const off = (d0 - mixed * e0) ** 2 + (d1 - mixed * e1) ** 2 + (d2 - mixed * e2) ** 2;
    share[sample] = mixed / (1 + (off / (2 * TINT) ** 2) ** 2);
    contrast[sample] = Math.min(Math.sqrt(step), 15 * NOISE);
  }
  return { ...lattice, share, contrast, stray: new Float32Array(count) };
}

/** A ball whose colour is within this many levels of black changes the picture just as its shadow does. */
const NEAR_BLACK = 40;
/** The share of the light that a ball's shadow usually takes, which is less than the ball itself does. */
const SHADOW_DEPTH = 0.5;

/** For a dark ball, leaves out whatever is faint enough to be its shadow. `peak` is the cover expected of the ball. */
export function withoutShadow(cover: Cover, ball: Colour, peak: number): Cover {
  if (Math.hypot(...inLevels(ball)) > NEAR_BLACK) return cover;
  return {
    ...cover,
    share: cover.share.map((share) => Math.max(0, share - SHADOW_DEPTH * peak) / (1 - SHADOW_DEPTH)),
  };
}
