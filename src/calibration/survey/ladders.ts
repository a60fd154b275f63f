// A field is a ladder: a run of long strokes, side by side and evenly spaced. So are a running track and a row of
// floorboards, which is why several ladders are offered, for the whole fit to choose between.
import { maxBy, sum } from '../../maths/statistics.ts';
import type { Pixel } from '../units.ts';
import { lengthOf, type Stroke } from './strokes.ts';

export interface Rung {
  readonly stroke: Stroke;
  /** Lines from the rung at `origin`, counted the way `step` points. */
  readonly index: number;
}

export interface Ladder {
  readonly rungs: readonly Rung[];
  readonly origin: Pixel;
  /** From `origin` to the next rung. */
  readonly step: Pixel;
}

interface Crossing {
  readonly stroke: Stroke;
  readonly atPx: number;
}

const MAX_STROKES = 600;
const LEAST_RUNGS = 7;
/** Lines closer than this cannot be told from their flanks. */
const LEAST_SPACING_PX = 7;
/** Perspective and the lens change one gap from the last by less than this share. */
const SPACING_TOLERANCE = 0.14;
/** A midfield logo hides up to this many lines in a row. */
const MAX_HIDDEN = 5;
/** The cosine of the most that yard lines fan out under perspective. */
const NEARLY_PARALLEL = Math.cos(0.5);
/** The narrowest board is about this many five-yard gaps wide, so a longer stroke is no better evidence. */
const FULL_RUNG_GAPS = 8;

/** The likeliest first. No two share most of their rungs. */
export function findLadders(strokes: readonly Stroke[]): Ladder[] {
  const longest = strokes.slice(0, MAX_STROKES);
  const ladders = longest.flatMap((seed) => ladderThrough(seed, longest) ?? []).sort((a, b) => worth(b) - worth(a));
  const taken = new Set<Stroke>();
  return ladders.filter(({ rungs }) => {
    if (rungs.filter(({ stroke }) => taken.has(stroke)).length > rungs.length / 2) return false;
    for (const { stroke } of rungs) taken.add(stroke);
    return true;
  });
}

function worth({ rungs, step }: Ladder): number {
  return sum(
    rungs.map(({ stroke }) => Math.min(1, 0.3 + lengthOf(stroke) / (FULL_RUNG_GAPS * Math.hypot(step.u, step.v)))),
  );
}

function ladderThrough(seed: Stroke, strokes: readonly Stroke[]): Ladder | undefined {
  const origin = seed[seed.length >> 1]!;
  const along = directionOf(seed);
  const across = { u: along.v, v: -along.u };
  const crossings = strokes.flatMap((stroke): Crossing[] => {
    const way = directionOf(stroke);
    const cosine = way.u * along.u + way.v * along.v;
    if (Math.abs(cosine) < NEARLY_PARALLEL) return [];
    const [du, dv] = [stroke[0]!.u - origin.u, stroke[0]!.v - origin.v];
    const reach = -(du * along.u + dv * along.v) / cosine;
    if (reach < 0 || reach > lengthOf(stroke)) return [];
    return [{ stroke, atPx: (du + reach * way.u) * across.u + (dv + reach * way.v) * across.v }];
  });
  const gaps = crossings.map(({ atPx }) => Math.abs(atPx)).filter((gap) => gap >= LEAST_SPACING_PX);
  const ladders = gaps
    .sort((a, b) => a - b)
    .slice(0, 6)
    .map((gap) => ({
      rungs: [{ stroke: seed, index: 0 }, ...climb(crossings, gap), ...climb(crossings, -gap)],
      origin,
      step: { u: across.u * gap, v: across.v * gap },
    }));
  const evenness = (ladder: Ladder): number => {
    const indices = ladder.rungs.map(({ index }) => index);
    return (worth(ladder) * indices.length) / (Math.max(...indices) - Math.min(...indices) + 1);
  };
  return maxBy(
    ladders.filter(({ rungs }) => rungs.length >= LEAST_RUNGS),
    evenness,
  );
}

function climb(crossings: readonly Crossing[], firstGap: number): Rung[] {
  const rungs: Rung[] = [];
  let [atPx, gap, index] = [0, firstGap, 0];
  for (let lines = 1; lines <= MAX_HIDDEN + 1; lines++) {
    const miss = (crossing: Crossing): number => Math.abs((crossing.atPx - atPx) / gap - lines);
    const nearest = maxBy(crossings, (crossing) => -miss(crossing));
    if (!nearest || miss(nearest) > SPACING_TOLERANCE * Math.sqrt(lines)) continue;
    index += lines * Math.sign(gap);
    rungs.push({ stroke: nearest.stroke, index });
    [gap, atPx, lines] = [(gap + (nearest.atPx - atPx) / lines) / 2, nearest.atPx, 0];
  }
  return rungs;
}

function directionOf(stroke: Stroke): Pixel {
  const [first, last, length] = [stroke[0]!, stroke.at(-1)!, lengthOf(stroke)];
  return { u: (last.u - first.u) / length, v: (last.v - first.v) / length };
}
