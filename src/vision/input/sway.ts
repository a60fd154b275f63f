// How far the paint has moved in the picture since the empty board was taken. Each patch of paint gives a shift, by
// Lucas-Kanade on its standardised levels. One affine motion is fitted to the shifts, which takes in a turn, a
// phone's stabiliser and the slant of a rolling shutter; patches under figures and hands are outvoted.
import { toBoard } from '../../calibration/camera.ts';
import { lumaOf } from '../../calibration/plane.ts';
import { choosePatches } from '../../calibration/registration/patches.ts';
import type { Table } from '../../calibration/table.ts';
import { type Pixel, pixelsApart } from '../../calibration/units.ts';
import { median } from '../../maths/statistics.ts';
import type { Picture } from '../../video/frame.ts';

/** The shift at the picture's middle, and its change for each pixel across and down. */
export type Sway = Readonly<Record<'u' | 'v', readonly [middle: number, across: number, down: number]>>;

export const NO_SWAY: Sway = { u: [0, 0, 0], v: [0, 0, 0] };

export function shiftAt({ u, v }: Sway, { width, height }: Picture, at: Pixel): Pixel {
  const [across, down] = [at.u - width / 2, at.v - height / 2];
  return { u: u[0] + u[1] * across + u[2] * down, v: v[0] + v[1] * across + v[2] * down };
}

const RADIUS_PX = 6;
const SIDE = 2 * RADIUS_PX + 1;
/** The picture's longer side holds about this many patches. */
const PATCHES_ALONG = 10;
/** A patch that is less like the empty board than this has something on it. */
const LEAST_LIKENESS = 0.85;
const FEWEST_PATCHES = 6;
const LEAST_SHARE = 0.3;
const MOST_STEPS = 5;
const SETTLED_PX = 0.05;
/** A patch this far from the motion that the others agree on is left out. */
const ASTRAY_PX = 0.35;

interface Patch {
  readonly centre: Pixel;
  /** Standardised levels, and the weights that turn a difference from them into a shift across and down. */
  readonly levels: Float32Array;
  readonly across: Float32Array;
  readonly down: Float32Array;
}

export class SwayMeter {
  readonly #patches: readonly Patch[];
  readonly #seen = new Float32Array(SIDE * SIDE);

  constructor({ emptyBoard, camera, field }: Table) {
    const isPaint = (pixel: Pixel): boolean => {
      const { x, y } = toBoard(camera, pixel);
      return x > -field.endZoneMm && x < field.lengthMm + field.endZoneMm && Math.abs(y) < field.widthMm / 2;
    };
    const cell = Math.round(Math.max(camera.width, camera.height) / PATCHES_ALONG / 1.4);
    this.#patches = choosePatches(lumaOf(emptyBoard), RADIUS_PX, cell, isPaint).map(({ centre }) =>
      patchAt(emptyBoard, centre),
    );
  }

  /** Undefined when too little paint is in view, or it has moved more than a few pixels from the `guess`. */
  measure(picture: Picture, guess: Sway): Sway | undefined {
    const shifts = this.#patches.flatMap((patch) => {
      const shift = this.#follow(patch, picture, shiftAt(guess, picture, patch.centre));
      return shift ? [{ at: patch.centre, shift }] : [];
    });
    if (shifts.length < FEWEST_PATCHES) return undefined;
    const news = shifts.map(({ at, shift }) => {
      const { u, v } = shiftAt(guess, picture, at);
      return { u: shift.u - u, v: shift.v - v };
    });
    const usual = { u: median(news.map(({ u }) => u)), v: median(news.map(({ v }) => v)) };
    const reach = ASTRAY_PX + Math.hypot(usual.u, usual.v) / 2;
    const agreed = shifts.filter((_, i) => Math.hypot(news[i]!.u - usual.u, news[i]!.v - usual.v) < reach);
    const fit = (among: typeof shifts): Sway | undefined => {
      if (among.length < Math.max(FEWEST_PATCHES, LEAST_SHARE * this.#patches.length)) return undefined;
      const places = among.map(({ at }) => ({ u: at.u - picture.width / 2, v: at.v - picture.height / 2 }));
      const along = (axis: 'u' | 'v'): Sway['u'] =>
        planeThrough(
          places,
          among.map(({ shift }) => shift[axis]),
        );
      return { u: along('u'), v: along('v') };
    };
    const rough = fit(agreed);
    return (
      rough && fit(shifts.filter(({ at, shift }) => pixelsApart(shift, shiftAt(rough, picture, at)) < ASTRAY_PX / 2))
    );
  }

  #follow({ centre, levels, across, down }: Patch, picture: Picture, start: Pixel): Pixel | undefined {
    const seen = this.#seen;
    let { u, v } = start;
    for (let step = 0; step < MOST_STEPS; step++) {
      if (!cut(picture, centre.u + u, centre.v + v, seen)) return undefined;
      let [du, dv, likeness] = [0, 0, 0];
      for (let i = 0; i < seen.length; i++) {
        const difference = levels[i]! - seen[i]!;
        du += across[i]! * difference;
        dv += down[i]! * difference;
        likeness += levels[i]! * seen[i]!;
      }
      u += du;
      v += dv;
      if (Math.hypot(du, dv) < 4 * SETTLED_PX) return likeness > LEAST_LIKENESS ? { u, v } : undefined;
    }
    return undefined;
  }
}

function patchAt(picture: Picture, centre: Pixel): Patch {
  const shifted = (du: number, dv: number): Float32Array => {
    const levels = new Float32Array(SIDE * SIDE);
    cut(picture, centre.u + du, centre.v + dv, levels);
    return levels;
  };
  const slope = (ahead: Float32Array, behind: Float32Array): Float32Array => ahead.map((a, i) => a - behind[i]!);
  const dot = (a: Float32Array, b: Float32Array): number => a.reduce((sum, each, i) => sum + each * b[i]!, 0);
  const [gu, gv] = [slope(shifted(0.5, 0), shifted(-0.5, 0)), slope(shifted(0, 0.5), shifted(0, -0.5))];
  const [uu, uv, vv] = [dot(gu, gu), dot(gu, gv), dot(gv, gv)];
  const determinant = uu * vv - uv * uv;
  return {
    centre,
    levels: shifted(0, 0),
    across: gu.map((u, i) => (vv * u - uv * gv[i]!) / determinant),
    down: gv.map((v, i) => (uu * v - uv * gu[i]!) / determinant),
  };
}

/** Fills `out` with the square about a place, with no mean and unit length. False if it is not all in the picture. */
function cut({ y, width, height }: Picture, u: number, v: number, out: Float32Array): boolean {
  const [left, top] = [Math.floor(u) - RADIUS_PX, Math.floor(v) - RADIUS_PX];
  if (!(left >= 0 && top >= 0 && left + SIDE < width && top + SIDE < height)) return false;
  const [right, down] = [u - Math.floor(u), v - Math.floor(v)];
  let [total, squares] = [0, 0];
  for (let row = 0, i = 0; row < SIDE; row++)
    for (let at = (top + row) * width + left, end = at + SIDE; at < end; at++) {
      const upper = y[at]! + right * (y[at + 1]! - y[at]!);
      const level = upper + down * (y[at + width]! + right * (y[at + width + 1]! - y[at + width]!) - upper);
      out[i++] = level;
      total += level;
      squares += level * level;
    }
  const middle = total / out.length;
  const scale = 1 / Math.sqrt(squares - total * middle + 1e-6);
  for (let i = 0; i < out.length; i++) out[i] = (out[i]! - middle) * scale;
  return true;
}

/** The least-squares plane of `values` over `places`. Its slopes are held back a little, for places all in a row. */
function planeThrough(places: readonly Pixel[], values: readonly number[]): [number, number, number] {
  const meanOf = (of: (i: number) => number): number => values.reduce((sum, _, i) => sum + of(i), 0) / values.length;
  const [mu, mv, mean] = [meanOf((i) => places[i]!.u), meanOf((i) => places[i]!.v), meanOf((i) => values[i]!)];
  const [du, dv] = [(i: number) => places[i]!.u - mu, (i: number) => places[i]!.v - mv];
  const ridge = 30 ** 2;
  const [uu, uv, vv] = [
    meanOf((i) => du(i) ** 2) + ridge,
    meanOf((i) => du(i) * dv(i)),
    meanOf((i) => dv(i) ** 2) + ridge,
  ];
  const [pu, pv] = [meanOf((i) => du(i) * values[i]!), meanOf((i) => dv(i) * values[i]!)];
  const [across, down] = [(vv * pu - uv * pv) / (uu * vv - uv * uv), (uu * pv - uv * pu) / (uu * vv - uv * uv)];
  return [mean - across * mu - down * mv, across, down];
}
