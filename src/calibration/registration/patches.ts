// Square patches of the empty board, found again by normalised correlation, which flicker and exposure leave alone.
import { dot, maxBy, quantile, steps } from '../../maths/statistics.ts';
import { type Plane, sample } from '../plane.ts';
import type { Pixel } from '../units.ts';

export interface Patch {
  /** Whole pixels. */
  readonly centre: Pixel;
  readonly radius: number;
}

/** A patch with less than this share of the best ones' detail is bare paint or a single line, and could slide. */
const LEAST_DETAIL = 0.08;

/** The patch with the most detail both ways (digits, hash marks, corners) in each `cell` pixels square. */
export function choosePatches(plane: Plane, radius: number, cell: number, keep: (centre: Pixel) => boolean): Patch[] {
  const stride = Math.max(1, Math.round(cell / 4));
  const margin = radius + 2;
  const best = steps(margin, plane.height - margin - 1, cell).flatMap((top) =>
    steps(margin, plane.width - margin - 1, cell).flatMap((left) => {
      const columns = steps(left, Math.min(left + cell, plane.width - margin) - 1, stride);
      const rows = steps(top, Math.min(top + cell, plane.height - margin) - 1, stride);
      const centres = rows.flatMap((v) => columns.map((u) => ({ u, v }))).filter(keep);
      const scored = centres.map((centre) => ({ centre, detail: detailOf(plane, { centre, radius }) }));
      return maxBy(scored, ({ detail }) => detail) ?? [];
    }),
  );
  const least =
    LEAST_DETAIL *
    quantile(
      best.map(({ detail }) => detail),
      0.9,
    );
  return best.filter(({ detail }) => detail > least).map(({ centre }) => ({ centre, radius }));
}

/** The smaller eigenvalue of the patch's structure tensor. */
function detailOf({ width, data }: Plane, { centre, radius }: Patch): number {
  let uu = 0;
  let uv = 0;
  let vv = 0;
  for (let v = centre.v - radius; v <= centre.v + radius; v += 2) {
    for (let at = v * width + centre.u - radius, end = at + 2 * radius; at <= end; at += 2) {
      const du = data[at + 1]! - data[at - 1]!;
      const dv = data[at + width]! - data[at - width]!;
      uu += du * du;
      uv += du * dv;
      vv += dv * dv;
    }
  }
  return (uu + vv) / 2 - Math.hypot((uu - vv) / 2, uv);
}

/** Where in `picture`, within `reach` pixels of `guess`, the patch of `board` correlates best, to a whole pixel. */
export function searchFor(patch: Patch, board: Plane, picture: Plane, guess: Pixel, reach: number): Pixel | undefined {
  const { radius } = patch;
  const template = standardised(cut(board, patch.centre, radius));
  const { width, height, data } = picture;
  const span = (middle: number, size: number): number[] =>
    steps(Math.max(radius, Math.round(middle) - reach), Math.min(size - 1 - radius, Math.round(middle) + reach));
  const columns = span(guess.u, width);
  const places = span(guess.v, height).flatMap((v) => columns.map((u) => ({ u, v })));
  return maxBy(places, ({ u, v }) => {
    let product = 0;
    let total = 0;
    let squares = 0;
    for (let row = v - radius, i = 0; row <= v + radius; row++) {
      for (let at = row * width + u - radius, end = at + 2 * radius; at <= end; at++) {
        const value = data[at]!;
        product += value * template[i++]!;
        total += value;
        squares += value * value;
      }
    }
    return product / Math.sqrt(squares - (total * total) / template.length);
  });
}

const SETTLE_STEPS = 6;
const SETTLED_PX = 0.01;

/** Lucas-Kanade from `start` to a fraction of a pixel. `likeness` is the correlation there, and NaN off the picture. */
export function settle(patch: Patch, board: Plane, picture: Plane, start: Pixel): { pixel: Pixel; likeness: number } {
  const { centre, radius } = patch;
  const shifted = (du: number, dv: number): Float64Array =>
    standardised(cut(board, { u: centre.u + du, v: centre.v + dv }, radius));
  const slope = (ahead: Float64Array, behind: Float64Array): Float64Array => ahead.map((a, i) => a - behind[i]!);
  const template = shifted(0, 0);
  const [alongU, alongV] = [slope(shifted(0.5, 0), shifted(-0.5, 0)), slope(shifted(0, 0.5), shifted(0, -0.5))];
  const [uu, uv, vv] = [dot(alongU, alongU), dot(alongU, alongV), dot(alongV, alongV)];
  let pixel = start;
  let likeness = 0;
  for (let step = 0; step < SETTLE_STEPS; step++) {
    const seen = standardised(cut(picture, pixel, radius));
    likeness = dot(seen, template);
    const [eu, ev] = [dot(alongU, template) - dot(alongU, seen), dot(alongV, template) - dot(alongV, seen)];
    const [du, dv] = [(vv * eu - uv * ev) / (uu * vv - uv * uv), (uu * ev - uv * eu) / (uu * vv - uv * uv)];
    if (!(Math.hypot(du, dv) > SETTLED_PX)) break;
    pixel = { u: pixel.u + du, v: pixel.v + dv };
  }
  return { pixel, likeness };
}

function cut(plane: Plane, centre: Pixel, radius: number): Float64Array {
  const values = new Float64Array((2 * radius + 1) ** 2);
  for (let dv = -radius, i = 0; dv <= radius; dv++) {
    for (let du = -radius; du <= radius; du++) values[i++] = sample(plane, centre.u + du, centre.v + dv);
  }
  return values;
}

/** In place: no mean, and unit length. */
function standardised(values: Float64Array): Float64Array {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i]!;
  for (let i = 0; i < values.length; i++) values[i]! -= total / values.length;
  const length = Math.sqrt(dot(values, values));
  for (let i = 0; i < values.length; i++) values[i]! /= length;
  return values;
}
