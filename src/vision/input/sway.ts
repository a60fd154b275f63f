// How far the paint has moved in the picture since the empty board was taken. Each patch of paint gives a shift, by
// Lucas-Kanade on its standardised levels. One affine motion is fitted to the shifts, which takes in a turn, a
// phone's stabiliser and the slant of a rolling shutter; patches under figures and hands are outvoted.
import { toBoard } from '../../calibration/camera.ts';
import { lumaOf, type Plane, sample } from '../../calibration/plane.ts';
import { choosePatches } from '../../calibration/registration/patches.ts';
import type { Table } from '../../calibration/table.ts';
import { type Pixel, pixelsApart } from '../../calibration/units.ts';
import { dot, mean, median } from '../../maths/statistics.ts';
import type { Picture } from '../../video/frame.ts';
import { addressOf, kernels, Slot } from '../simd/simd.ts';
import { type Correspondence, fitAffine, followFar } from './opencv.ts';

/** The shift at the picture's middle, and its change for each pixel across and down. */
export type Sway = Readonly<Record<'u' | 'v', readonly [middle: number, across: number, down: number]>>;

export const NO_SWAY: Sway = { u: [0, 0, 0], v: [0, 0, 0] };

export function shiftAt({ u, v }: Sway, { width, height }: Picture, at: Pixel): Pixel {
  const [across, down] = [at.u - width / 2, at.v - height / 2];
  return { u: u[0] + u[1] * across + u[2] * down, v: v[0] + v[1] * across + v[2] * down };
}

/** The side of a patch, as `simd/kernels/steady.ts` has it. */
const SIDE_PX = 12;
/** The picture's longer side holds about this many patches. */
const PATCHES_ALONG = 14;
/** A patch that is less like the empty board than this has something on it. */
const LEAST_LIKENESS = 0.85;
const FEWEST_PATCHES = 6;
const LEAST_SHARE = 0.3;
/** A patch this far from the motion that the others agree on is left out, when it was found finely and roughly. */
const ASTRAY_PX = { fine: 0.25, rough: 1 };
/** Noise shifts the patches of a still picture by this much, all `together` and `each` by itself. */
const NOISE_PX = { together: 0.06, each: 0.18 };

interface Patch {
  /** Its top left pixel. */
  readonly corner: Pixel;
  /** Its standardised levels, and the weights that turn a difference from them into a shift across and down. */
  readonly squares: Float32Array;
}

const [squares, place] = [new Slot(), new Slot()];

export class SwayMeter {
  readonly #emptyBoard: Picture;
  readonly #patches: readonly Patch[];
  readonly #squares: Float32Array;
  readonly #enough: number;

  constructor({ emptyBoard, camera, field }: Table) {
    const isPaint = (pixel: Pixel): boolean => {
      const { x, y } = toBoard(camera, pixel);
      return x > -field.endZoneMm && x < field.lengthMm + field.endZoneMm && Math.abs(y) < field.widthMm / 2;
    };
    const luma = lumaOf(emptyBoard);
    const cell = Math.round(Math.max(camera.width, camera.height) / PATCHES_ALONG);
    this.#emptyBoard = emptyBoard;
    this.#patches = choosePatches(luma, SIDE_PX / 2, cell, isPaint).map(({ centre }) => patchAt(luma, centre));
    this.#squares = Float32Array.from(this.#patches.flatMap((patch) => [...patch.squares]));
    this.#enough = Math.max(FEWEST_PATCHES, LEAST_SHARE * this.#patches.length);
  }

  /** Undefined when too little paint is in view, or it has moved more than a few pixels from the `guess`. */
  measure(picture: Picture, guess: Sway): Sway | undefined {
    const [y, first] = [addressOf(picture), squares.hold(this.#squares)];
    const corner = new Float32Array(2);
    const matches: Correspondence[] = [];
    for (const [i, { corner: from, squares: own }] of this.#patches.entries()) {
      const { u, v } = shiftAt(guess, picture, from);
      corner.set([from.u + u, from.v + v]);
      const likeness = kernels.followPatch(
        y,
        picture.width,
        picture.height,
        first + i * own.byteLength,
        place.put(corner),
      );
      if (likeness > LEAST_LIKENESS) matches.push({ from, to: { u: place.get(corner)[0]!, v: corner[1]! } });
    }
    return matches.length >= this.#enough && isStill(matches) ? NO_SWAY : this.#fit(matches, picture, ASTRAY_PX.fine);
  }

  /** Like `measure`, after a jolt of up to some tens of pixels. It is a hundred times slower. */
  search(picture: Picture): Sway | undefined {
    if (this.#patches.length < this.#enough) return undefined;
    const middles = this.#patches.map(({ corner }) => ({ u: corner.u + SIDE_PX / 2, v: corner.v + SIDE_PX / 2 }));
    const rough = this.#fit(followFar(this.#emptyBoard, picture, middles), picture, ASTRAY_PX.rough);
    return rough && this.measure(picture, rough);
  }

  #fit(matches: readonly Correspondence[], { width, height }: Picture, withinPx: number): Sway | undefined {
    const fit = matches.length < this.#enough ? undefined : fitAffine(matches, withinPx);
    if (!fit || fit.agreed < this.#enough) return undefined;
    const [a = 1, b = 0, c = 0, d = 0, e = 1, f = 0] = fit.rows;
    const about = (across: number, down: number, atCorner: number): Sway['u'] => [
      atCorner + (across * width + down * height) / 2,
      across,
      down,
    ];
    return { u: about(a - 1, b, c), v: about(d, e - 1, f) };
  }
}

function isStill(matches: readonly Correspondence[]): boolean {
  const usual = (axis: keyof Pixel): number => median(matches.map(({ from, to }) => to[axis] - from[axis]));
  const each = median(matches.map(({ from, to }) => pixelsApart(from, to)));
  return Math.hypot(usual('u'), usual('v')) < NOISE_PX.together && each < NOISE_PX.each;
}

function patchAt(luma: Plane, centre: Pixel): Patch {
  const corner = { u: centre.u - SIDE_PX / 2, v: centre.v - SIDE_PX / 2 };
  const shifted = (du: number, dv: number): number[] =>
    standardised(
      Array.from({ length: SIDE_PX ** 2 }, (_, i) =>
        sample(luma, corner.u + du + (i % SIDE_PX), corner.v + dv + Math.floor(i / SIDE_PX)),
      ),
    );
  const levels = shifted(0, 0);
  // A slope is made square to the levels, so that a patch that has not moved gives no step.
  const slope = (ahead: number[], behind: number[]): number[] => {
    const change = ahead.map((level, i) => level - behind[i]!);
    const along = dot(change, levels);
    return change.map((each, i) => each - along * levels[i]!);
  };
  const [gu, gv] = [slope(shifted(0.5, 0), shifted(-0.5, 0)), slope(shifted(0, 0.5), shifted(0, -0.5))];
  const [uu, uv, vv] = [dot(gu, gu), dot(gu, gv), dot(gv, gv)];
  const determinant = uu * vv - uv * uv;
  const across = gu.map((u, i) => (vv * u - uv * gv[i]!) / determinant);
  const down = gv.map((v, i) => (uu * v - uv * gu[i]!) / determinant);
  return { corner, squares: Float32Array.from([...levels, ...across, ...down]) };
}

/** With no mean, and of unit length. */
function standardised(levels: readonly number[]): number[] {
  const middle = mean(levels);
  const centred = levels.map((level) => level - middle);
  const length = Math.sqrt(dot(centred, centred));
  return centred.map((level) => level / length);
}
