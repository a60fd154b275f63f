import { clamp, dot, median } from '../maths/statistics.ts';

/** A figure's colours, as a vector about 1 long. Teammates' looks lie near each other; nothing more is assumed. */
export type Look = readonly number[];

/** The median of each part, which one figure of the other team does not move. */
export const typicalLook = (looks: readonly Look[]): Look =>
  (looks[0] ?? []).map((_, part) => median(looks.map((look) => look[part]!)));

export function looksApart(a: Look, b: Look): number {
  let squares = 0;
  for (let part = 0; part < a.length; part++) squares += (a[part]! - (b[part] ?? 0)) ** 2;
  return Math.sqrt(squares);
}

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

const REGROUPINGS = 4;

/** Parts `looks` into the two kinds that they fall into, if they do. Which kind is the first is arbitrary. */
export function leaningAmong(looks: readonly Look[]): (look: Look) => number {
  // Each seed is the typical look of a look's nearest few, so that one odd figure seeds nothing.
  const near = (seed: Look): Look =>
    typicalLook(looks.toSorted((a, b) => looksApart(seed, a) - looksApart(seed, b)).slice(0, looks.length >> 2 || 1));
  const farthest = (from: Look): Look =>
    looks.toSorted((a, b) => looksApart(from, a) - looksApart(from, b))[Math.floor(0.8 * looks.length)] ?? [];
  let first = near(farthest(looks[0] ?? []));
  let second = near(farthest(first));
  for (let round = 0; round < REGROUPINGS; round++) {
    const isFirst = looks.map((look) => looksApart(look, first) < looksApart(look, second));
    first = typicalLook(looks.filter((_, i) => isFirst[i]));
    second = typicalLook(looks.filter((_, i) => !isFirst[i]));
  }
  return leaningBetween(first, second);
}
