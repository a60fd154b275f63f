import { clamp, dot, median } from '../maths/statistics.ts';

/** A figure's colours, as a vector about 1 long. Teammates' looks lie near each other; nothing more is assumed. */
export type Look = readonly number[];

/** The median of each part, which one figure of the other team does not move. */
export const typicalLook = (looks: readonly Look[]): Look =>
  (looks[0] ?? []).map((_, part) => median(looks.map((look) => look[part]!)));

export const looksApart = (a: Look, b: Look): number => Math.hypot(...a.map((value, part) => value - (b[part] ?? 0)));

/** Typical looks that are nearer than this differ by no more than light and stance can make them. */
const DISTINCT = 0.33;

/** A look that leans this far settles a figure's team, wherever he stands. */
export const DECISIVE = 0.4;

export const areDistinct = (a: Look, b: Look): boolean => a.length > 0 && b.length > 0 && looksApart(a, b) > DISTINCT;

/** Tells two typical looks apart: about 1 for the `first`, -1 for the `second`, and 0 where looks say nothing. */
export function leaningBetween(first: Look, second: Look): (look: Look) => number {
  if (!areDistinct(first, second)) return () => 0;
  const axis = first.map((value, part) => value - second[part]!);
  const [middle, half] = [(dot(axis, first) + dot(axis, second)) / 2, dot(axis, axis) / 2];
  return (look) => clamp((dot(axis, look) - middle) / half, -1, 1) || 0;
}
