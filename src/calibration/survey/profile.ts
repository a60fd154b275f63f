// A profile is the picture read across a line of the board, and averaged along it.
import { median, peakOffset, steps } from '../../maths/statistics.ts';
import { type Camera, pixelsPerMm, toPixel } from '../camera.ts';
import type { Pixel, Point } from '../units.ts';

export interface Cut {
  /** The axis to read along: `x` crosses yard lines, and `y` sidelines. */
  readonly axis: 'x' | 'y';
  /** Where to start and end reading, either way round. */
  readonly from: number;
  readonly to: number;
  /** The stretch of the other axis to average over. */
  readonly span: readonly [number, number];
  readonly samples: number;
  /** Height above the surface. */
  readonly z?: number;
}

export interface Profile {
  /** Half a pixel apart. NaN beyond the picture. */
  readonly levels: readonly number[];
  readonly mmAt: (index: number) => number;
}

export interface Edge {
  readonly mm: number;
  /** The change of level over a pixel: positive where the profile gets lighter. */
  readonly rise: number;
}

const pointOn = (axis: 'x' | 'y', mm: number, along: number): Point =>
  axis === 'x' ? { x: mm, y: along } : { x: along, y: mm };

/** Takes the median along the line, so that hash marks, lettering and figures drop out. */
export function profileOf(camera: Camera, read: (pixel: Pixel) => number, cut: Cut): Profile {
  const { axis, from, to, span, samples, z = 0 } = cut;
  const halfPixelMm = 0.5 / pixelsPerMm(camera, pointOn(axis, from, (span[0] + span[1]) / 2));
  const mmAt = (index: number): number => from + index * halfPixelMm * Math.sign(to - from);
  const places = steps(0.5, samples).map((i) => span[0] + ((span[1] - span[0]) * i) / samples);
  const levels = steps(0, Math.min(MAX_LEVELS, Math.abs(to - from) / halfPixelMm)).map((index) => {
    const seen = places
      .map((along) => read(toPixel(camera, pointOn(axis, mmAt(index), along), z)))
      .filter(Number.isFinite);
    return seen.length > samples / 2 ? median(seen) : Number.NaN;
  });
  return { levels, mmAt };
}

/** Bounds the work when a wrong guess at the camera puts the board against the lens. */
const MAX_LEVELS = 2000;

/** A lens blurs light, not grey levels. Read in grey levels, every white line would be half a pixel too wide. */
const light = (level: number): number => Math.max(0, level - 16) ** 2.2;

/** The places where a profile is steepest, in reading order. */
export function edgesOf({ levels, mmAt }: Profile): Edge[] {
  const lights = levels.map(light);
  const slope = (of: readonly number[], i: number): number => (of[i + 2]! + of[i + 1]! - of[i - 1]! - of[i - 2]!) / 3;
  return steps(3, levels.length - 4).flatMap((i) => {
    const [before, here, after] = [slope(lights, i - 1), slope(lights, i), slope(lights, i + 1)];
    const steepest = here > 0 ? here > before && here >= after : here < before && here <= after;
    return steepest ? { mm: mmAt(i + peakOffset(before, here, after)), rise: slope(levels, i) } : [];
  });
}

/** The first edge that gets lighter by at least half as much as any does, if that is more than `least`. */
export function firstRise(edges: readonly Edge[], least: number): Edge | undefined {
  const steepest = Math.max(...edges.map(({ rise }) => rise));
  return edges.find(({ rise }) => rise > Math.max(least, steepest / 2));
}
