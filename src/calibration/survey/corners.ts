// From a ladder to the field's corners: a camera fitted to the rungs says where every other line should be, the
// lines found say roughly which 21 are the field, and their ends say where the sidelines run.
import { clamp, maxBy, median, steps, sum } from '../../maths/statistics.ts';
import { type Camera, pixelsPerMm, toBoard, toPixel } from '../camera.ts';
import { fitCamera, type Landmark, overheadCamera } from '../camera-fit.ts';
import { type Plane, scalePixel, shrink, smooth } from '../plane.ts';
import type { Pixel } from '../units.ts';
import { findLadders, type Ladder, type Rung } from './ladders.ts';
import { GAPS } from './marks.ts';
import { findStrokes, lengthOf, ridge, type Stroke } from './strokes.ts';

/** Longer sides to search at, in pixels. Yard lines are one to three pixels wide at one of them. */
const SEARCH_SIZES_PX = [900, 1800, 480];
const LADDERS_TRIED = 5;
/** A stroke is on a line when all of it is within this share of a gap. */
const ON_LINE = 0.12;
/** Only the ratios matter here. */
const GAP_MM = 35;

/** Sets of four pixels that may be the field's corners, the likeliest first. */
export function* guessCorners(paint: Plane): Generator<Pixel[]> {
  const side = Math.max(paint.width, paint.height);
  for (const factor of new Set(SEARCH_SIZES_PX.map((size) => Math.max(1, Math.round(side / size))))) {
    const plane = shrink(paint, factor);
    const strokes = findStrokes(plane);
    for (const ladder of findLadders(strokes).slice(0, LADDERS_TRIED).flatMap(readings)) {
      yield cornersFrom(ladder, strokes, smooth(plane)).map((corner) => scalePixel(corner, factor));
    }
  }
}

/** A short ladder may be part of a field, or all of one that is ruled only every ten yards. */
function readings(ladder: Ladder): Ladder[] {
  const { rungs, origin, step } = ladder;
  if (rungs.length > 0.75 * GAPS) return [ladder];
  const doubled = rungs.map(({ stroke, index }) => ({ stroke, index: 2 * index }));
  return [ladder, { rungs: doubled, origin, step: { u: step.u / 2, v: step.v / 2 } }];
}

function cornersFrom(ladder: Ladder, strokes: readonly Stroke[], plane: Plane): Pixel[] {
  const { camera, rungs } = extend(ladder, strokes, plane);
  const ends = [...new Set(rungs.map(({ index }) => index))].map((index) => ({
    index,
    ...endsOf(camera, plane, index * GAP_MM),
  }));
  const top = trend(ends.map((end) => [end.index, end.top]));
  const bottom = trend(ends.map((end) => [end.index, end.bottom]));
  const first = firstLine(rungs);
  return [first, first + GAPS].flatMap((index) =>
    [top, bottom].map((y) => toPixel(camera, { x: index * GAP_MM, y: y(index) })),
  );
}

/** Takes in the strokes that lie on the ladder's lines, reaching further each round as the camera improves. */
function extend(ladder: Ladder, strokes: readonly Stroke[], plane: Plane): { camera: Camera; rungs: readonly Rung[] } {
  const along = { u: ladder.step.u / GAP_MM, v: ladder.step.v / GAP_MM };
  let camera = overheadCamera(plane, { pixel: ladder.origin, point: { x: 0, y: 0 }, along });
  let { rungs } = ladder;
  for (let round = 0; round < 3; round++) {
    const marks = rungs.flatMap(({ stroke, index }) =>
      spread(stroke).map((pixel): Landmark => ({ pixel, axis: 'x', mm: index * GAP_MM })),
    );
    camera = fitCamera(camera, [...marks, { pixel: ladder.origin, axis: 'y', mm: 0 }], { widthError: 1 }).camera;
    const indices = rungs.map(({ index }) => index);
    const [least, most] = [Math.min(...indices) - 4, Math.max(...indices) + 4];
    rungs = strokes.flatMap((stroke) => {
      const places = spread(stroke).map((pixel) => toBoard(camera, pixel).x / GAP_MM);
      const index = Math.round(places[0]!);
      const onLine = index >= least && index <= most && places.every((place) => Math.abs(place - index) < ON_LINE);
      return onLine ? { stroke, index } : [];
    });
  }
  return { camera, rungs };
}

/** A few points of a stroke, more of a long one, clear of its ends. */
function spread(stroke: Stroke): Pixel[] {
  const count = clamp(Math.round(stroke.length / 25), 2, 6);
  return steps(0, count - 1).map((i) => stroke[Math.floor(stroke.length * (0.1 + (0.8 * i) / (count - 1)))]!);
}

/** Where a field's worth of lines takes in the most paint. The whole fit corrects it if it is a line or two out. */
function firstLine(rungs: readonly Rung[]): number {
  const indices = rungs.map(({ index }) => index);
  const paintFrom = (first: number): number =>
    sum(
      rungs.map(
        ({ stroke, index }) => lengthOf(stroke) * clamp(GAPS / 2 + 0.5 - Math.abs(index - first - GAPS / 2), 0, 1),
      ),
    );
  return maxBy(steps(Math.min(...indices) - 2, Math.max(...indices)), paintFrom) ?? 0;
}

/** No field is wider than it is long. */
const WIDEST_MM = GAPS * GAP_MM;

/** The stretch of the line at `x` that is most surely painted: the maximum subarray of how line-like each place is. */
function endsOf(camera: Camera, plane: Plane, x: number): { top: number; bottom: number } {
  const mmPerPx = 1 / pixelsPerMm(camera, { x, y: 0 });
  const places = steps(-WIDEST_MM, WIDEST_MM, clamp(mmPerPx, 0.5, 10));
  const contrasts = places.map((y) => {
    const [here, aside] = [toPixel(camera, { x, y }), toPixel(camera, { x: x + mmPerPx, y })];
    const across = { u: aside.u - here.u, v: aside.v - here.v };
    const near = [-1, 0, 1].map((px) => ridge(plane, here.u + across.u * px, here.v + across.v * px, across));
    return Math.max(0, ...near) || 0;
  });
  const usual = median(contrasts.toSorted((a, b) => b - a).slice(0, Math.round(places.length / 6)));
  let [best, running, from] = [0, 0, 0];
  let ends = { top: Number.NaN, bottom: Number.NaN };
  for (const [i, contrast] of contrasts.entries()) {
    if (running <= 0) [running, from] = [0, i];
    running += Math.min(1, (2 * contrast) / usual) - 0.4;
    if (running > best) [best, ends] = [running, { top: places[from]!, bottom: places[i]! }];
  }
  return ends;
}

/** Siegel's repeated-median line, which holds while under half the lines end early or run on. */
function trend(all: readonly (readonly [number, number])[]): (index: number) => number {
  const points = all.filter(([, y]) => Number.isFinite(y));
  const slope = median(
    points.map(([i, y]) => median(points.filter(([j]) => j !== i).map(([j, z]) => (z - y) / (j - i)))),
  );
  const intercept = median(points.map(([i, y]) => y - slope * i));
  return (index) => intercept + slope * index;
}
