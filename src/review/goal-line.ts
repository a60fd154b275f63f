// How near a call came to a goal line's stripe. Pages use it too.
import { toBoard, toPixel } from '../calibration/camera.ts';
import type { Field } from '../calibration/table.ts';
import { type Pixel, type Point, toMm } from '../calibration/units.ts';
import { circle, INK, line, shape } from '../evidence/svg.ts';
import { maxBy } from '../maths/statistics.ts';
import type { Call } from '../officiating/call.ts';
import { endOf } from '../officiating/run/spot.ts';
import { capitalised } from '../rules/words.ts';
import { across, caption, onPaper, type Scene } from './overlays.ts';

export interface GoalLineMargin {
  /** What is measured, such as "the base past the stripe". */
  readonly of: string;
  /** Negative when it is not so. */
  readonly mm: number;
  readonly bandMm?: number;
  /** The margin runs from this point to the stripe's `edge`. */
  readonly point: Point;
  readonly edge: number;
  readonly otherEdge: number;
}

/** The nearer stripe's edge on the field's side and on the end zone's, and the way from one to the other. */
function stripeNear(field: Field, { x }: Point): { way: number; near: number; far: number } {
  const [way, middle] = x > field.lengthMm / 2 ? [1, field.lengthMm] : [-1, 0];
  return { way, near: middle - (way * field.stripeMm) / 2, far: middle + (way * field.stripeMm) / 2 };
}

/** The judge's own figure if the call turned on a stripe. Otherwise it is measured from the call's base or ball. */
export function goalLineMargin(call: Call, { field, camera }: Scene): GoalLineMargin | undefined {
  const { figures, involved, margin } = call.evidence;
  if (margin && /stripe|goal line/.test(margin.of)) {
    const { x, y } = toBoard(camera, margin.pixel);
    const { way, near, far } = stripeNear(field, { x, y });
    const past = way * (margin.of.includes('short of') ? -margin.mm : margin.mm);
    const [edge, otherEdge] = Math.abs(x - past - near) < Math.abs(x - past - far) ? [near, far] : [far, near];
    return { of: margin.of, mm: margin.mm, bandMm: margin.bandMm, point: { x: edge + past, y }, edge, otherEdge };
  }
  const figure = figures.find(({ id }) => id === involved[0]);
  const centre = figure?.centre ?? (call.at && toMm(field, call.at));
  if (!centre) return undefined;
  const { way, near, far } = stripeNear(field, centre);
  const [front, back] = figure ? [endOf(figure, way), endOf(figure, -way)] : [centre, centre];
  const [what, bandMm] = figure ? ['the base', 2 * figure.errorMm] : ['the ball’s centre', undefined];
  // GL-7: a base is on the line once it touches the stripe, and in the end zone once all of it is over.
  const margins = [
    { of: `${what} short of the stripe`, mm: way * (near - front.x), bandMm, point: front, edge: near, otherEdge: far },
    { of: `${what} past the stripe`, mm: way * (back.x - far), bandMm, point: back, edge: far, otherEdge: near },
  ];
  return maxBy(margins, ({ mm }) => -Math.abs(mm));
}

export function goalLineText({ of, mm, bandMm }: GoalLineMargin): string {
  const band = bandMm === undefined ? '' : ` ± ${bandMm.toFixed(1)}`;
  return `${capitalised(of)}: ${mm.toFixed(1)}${band} mm`;
}

/** The two ends of the margin in the picture. */
export const marginEnds = ({ camera }: Scene, { point, edge }: GoalLineMargin): [Pixel, Pixel] => [
  toPixel(camera, point),
  toPixel(camera, { x: edge, y: point.y }),
];

export function goalLineDrawing(scene: Scene, margin: GoalLineMargin, unit: number): string {
  const [from, to] = marginEnds(scene, margin).map(onPaper) as [Pixel, Pixel];
  const edge = across(scene, margin.edge);
  return [
    shape([...edge, ...across(scene, margin.otherEdge).reverse()], { fill: INK.yellow, 'fill-opacity': 0.15 }),
    line(edge, { stroke: INK.yellow, 'stroke-width': 1.5 * unit }),
    line([from, to], { stroke: INK.night, 'stroke-width': 5 * unit }),
    line([from, to], { stroke: INK.chalk, 'stroke-width': 2 * unit }),
    circle(from, 3.5 * unit, { fill: INK.chalk, stroke: INK.night, 'stroke-width': unit }),
    caption(`${Math.abs(margin.mm).toFixed(1)} mm`, { u: (from.u + to.u) / 2, v: from.v - 14 * unit }, 1.5 * unit),
  ].join('');
}
