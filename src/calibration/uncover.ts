// The empty board from pictures of a game: what most of them show, except where a figure stood for most of the time.
// A field looks the same ten yards on, so where the majority breaks that pattern and a few pictures keep it, the few
// are believed. The work is in cells of two by two pixels, the size at which colour is stored.
import { median, steps } from '../maths/statistics.ts';
import type { Picture } from '../video/frame.ts';
import { toBoard, toPixel } from './camera.ts';
import { chromaOf, lumaOf, sample, scalePixel, shrink } from './plane.ts';
import { stillOf } from './still.ts';
import type { Table } from './table.ts';
import { mmPerYard, type Point } from './units.ts';

/** In levels of Y, U and V together: what noise and uneven light can account for. */
const ALIKE = 12;
/** A cell on a line's edge differs from its repeats by up to this share of how much lighter it is than the turf. */
const ON_PAINT = 0.35;
/** One glimpse of the right colour may be a green base going by. */
const LEAST_GLIMPSES = 2;

/** `pictures` must all have the view of `table`. */
export function uncover(table: Table, pictures: readonly Picture[]): Picture {
  const still = stillOf(pictures);
  const { width } = still;
  const board = { ...still, y: still.y.slice(), u: still.u.slice(), v: still.v.slice() };
  const cells = [shrink(lumaOf(still), 2), chromaOf(still, 'u'), chromaOf(still, 'v')];
  const turf = median(cells[0]!.data.filter((_, at) => at % 97 === 0));

  for (let v = 0; v < still.height >> 1; v++) {
    for (let u = 0; u < width >> 1; u++) {
      const [at, cell] = [2 * (v * width + u), v * cells[1]!.width + u];
      const luma = ({ y }: Picture): number => (y[at]! + y[at + 1]! + y[at + width]! + y[at + width + 1]!) / 4;
      const within = (levels: number, [y, blue, red]: readonly number[]): Picture[] =>
        pictures.filter(
          (each) => (luma(each) - y!) ** 2 + (each.u[cell]! - blue!) ** 2 + (each.v[cell]! - red!) ** 2 < levels ** 2,
        );
      if (pictures.length - within(ALIKE, [luma(still), still.u[cell]!, still.v[cell]!]).length < LEAST_GLIMPSES)
        continue;

      const repeats = repeatsOf(table, toBoard(table.camera, scalePixel({ u, v }, 2)));
      const places = repeats.map((point) => scalePixel(toPixel(table.camera, point), 0.5));
      const expected = cells.map((plane) => median(places.map((place) => sample(plane, place.u, place.v))));
      const glimpses = within(ALIKE + ON_PAINT * Math.max(0, expected[0]! - turf), expected);
      if (glimpses.length < LEAST_GLIMPSES) continue;
      for (const i of [at, at + 1, at + width, at + width + 1]) board.y[i] = median(glimpses.map(({ y }) => y[i]!));
      for (const name of ['u', 'v'] as const) board[name][cell] = median(glimpses.map((each) => each[name][cell]!));
    }
  }
  return board;
}

/** Places that should look like `point`: ten yards apart on the field, and across the board behind a goal line. */
function repeatsOf({ field }: Table, { x, y }: Point): Point[] {
  const isInField = (at: number): boolean => at > 0 && at < field.lengthMm;
  if (!isInField(x)) return steps(-0.4, 0.4, 0.1).map((share) => ({ x, y: share * field.widthMm }));
  return steps(-30, 30, 10)
    .map((yards) => ({ x: x + yards * mmPerYard(field), y }))
    .filter((point) => isInField(point.x));
}
