import type { Pixel } from './units.ts';

/** A part of the picture, in pixels. `right` and `bottom` are just outside it. */
export interface Region {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const moved = (from: Pixel, by: Pixel, times: number): Pixel => ({
  u: from.u + by.u * times,
  v: from.v + by.v * times,
});

/** The step from `from` to `to`, divided by `per`. */
export const stepBetween = (from: Pixel, to: Pixel, per = 1): Pixel => ({
  u: (to.u - from.u) / per,
  v: (to.v - from.v) / per,
});

export const sizeOf = (step: Pixel): number => Math.hypot(step.u, step.v);
export const angleOf = (step: Pixel): number => Math.atan2(step.v, step.u);
export const toward = (angle: number): Pixel => ({ u: Math.cos(angle), v: Math.sin(angle) });

export function around(pixels: readonly Pixel[], margin: number): Region {
  const us = pixels.map(({ u }) => u);
  const vs = pixels.map(({ v }) => v);
  return {
    left: Math.min(...us) - margin,
    top: Math.min(...vs) - margin,
    right: Math.max(...us) + margin,
    bottom: Math.max(...vs) + margin,
  };
}

export const within = ({ u, v }: Pixel, region: Region): boolean =>
  u >= region.left && u < region.right && v >= region.top && v < region.bottom;
