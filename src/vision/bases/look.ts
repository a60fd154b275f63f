// A figure's look is the square roots of two colour histograms, one of his upper body and one of his base's rim, so
// that the plain distance between looks is their Hellinger distance. No colour is assumed.
import { toPixel } from '../../calibration/camera.ts';
import { clamp, steps } from '../../maths/statistics.ts';
import { type Outline, offsetFrom } from '../../observations/base.ts';
import type { Look } from '../../observations/look.ts';
import { BASE_TOP_MM, type View } from './window.ts';

const LUMAS = 4;
const HUES = 5;
const BINS = LUMAS * HUES * HUES;

/** Between a crouching lineman's back and a standing receiver's shoulders. */
const JERSEY_HEIGHT_MM = 27;
const JERSEY_SPOTS = steps(-4.5, 6, 1.5).flatMap((ahead) => steps(-6, 6, 1.5).map((aside) => [ahead, aside] as const));
const RIM_SPOTS = steps(0, 23).map((k) => [Math.cos((k * Math.PI) / 12), Math.sin((k * Math.PI) / 12)] as const);
/** The rim counts for less: teams often share a base, and in a crowd a neighbour's arm may lie over it. */
const RIM_WEIGHT = 0.6;

export function lookOf(view: View, base: Outline): Look {
  const look = new Float32Array(2 * BINS);
  for (const [ahead, aside] of JERSEY_SPOTS) count(view, base, ahead, aside, JERSEY_HEIGHT_MM, look.subarray(0, BINS));
  for (const [cos, sin] of RIM_SPOTS) {
    const reach = 0.85 / Math.max(Math.abs(cos), Math.abs(sin)) / 2;
    count(view, base, cos * reach * base.lengthMm, sin * reach * base.widthMm, BASE_TOP_MM, look.subarray(BINS));
  }
  return Array.from(look, (votes, bin) =>
    bin < BINS ? Math.sqrt(votes / JERSEY_SPOTS.length) : RIM_WEIGHT * Math.sqrt(votes / RIM_SPOTS.length),
  );
}

/** Shares one pixel among its eight nearest bins. Chroma is taken against brightness, so that shade changes it little. */
function count(
  { camera, picture, gain }: View,
  base: Outline,
  ahead: number,
  aside: number,
  z: number,
  bins: Float32Array,
): void {
  const pixel = toPixel(camera, offsetFrom(base, ahead, aside), z);
  const u = clamp(Math.round(pixel.u), 0, picture.width - 1);
  const v = clamp(Math.round(pixel.v), 0, picture.height - 1);
  const pair = (v >> 1) * ((picture.width + 1) >> 1) + (u >> 1);
  const light = Math.max(0, picture.y[v * picture.width + u]! - 16) / gain;
  const hue = (chroma: number): number => clamp(2 + (4.5 * (chroma - 128)) / gain / (light + 40), 0, HUES - 1.001);
  const a = clamp(light / 65, 0, LUMAS - 1.001);
  const b = hue(picture.u[pair]!);
  const c = hue(picture.v[pair]!);
  const first = ((a | 0) * HUES + (b | 0)) * HUES + (c | 0);
  for (let corner = 0; corner < 8; corner++) {
    const [i, j, k] = [corner >> 2, (corner >> 1) & 1, corner & 1];
    const share = (i ? a % 1 : 1 - (a % 1)) * (j ? b % 1 : 1 - (b % 1)) * (k ? c % 1 : 1 - (c % 1));
    bins[first + (i * HUES + j) * HUES + k]! += share;
  }
}
