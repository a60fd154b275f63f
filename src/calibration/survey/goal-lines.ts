// Yard lines fit as well five or ten yards along, where an end line or a floorboard stands in for a goal line, and
// every call would then be that far out. This weighs the paint for and against each such slip.
import { median, steps, sum } from '../../maths/statistics.ts';
import type { Camera } from '../camera.ts';
import type { Plane } from '../plane.ts';
import { mmPerYard } from '../units.ts';
import { type Extent, GAPS, LEAST_RISE, reader } from './marks.ts';
import { edgesOf, profileOf } from './profile.ts';

/** What lies where line number `index` would, counting in fives from the left goal line. */
interface Paint {
  /** The steepness of a light stripe there, and of any edge there, in grey levels a pixel. */
  readonly stripe: number;
  readonly edge: number;
  /** The level of the ground just past it. */
  readonly shade: number;
}

const MAX_SLIP = 6;
/** How far beyond a goal line the evidence is read, in lines. */
const OUTLOOK = 4;
/** A line this much fainter than most still counts in full: light falls off toward a picture's ends. */
const FAINT = 0.3;
/** A change of shade by this share is surely an end zone's paint. */
const REPAINTED = 0.3;

/** A missing yard line outweighs any one sign of a goal line, each of which is worth up to 1. */
const YARD_LINE = 2;

export interface Slip {
  /** How many lines to the right the true goal lines are. */
  readonly lines: number;
  /** By how much that beats the next best. */
  readonly margin: number;
  /** Whether anything is painted at both goal lines as they stand. */
  readonly arePainted: boolean;
}

export function slipOf(paint: Plane, camera: Camera, field: Extent): Slip {
  const first = -MAX_SLIP - OUTLOOK;
  const all = steps(first, GAPS - first).map((index) => paintAt(paint, camera, field, index));
  const at = (index: number): Paint => all[index - first]!;
  const enough = Math.max(LEAST_RISE, FAINT * median(steps(2, GAPS - 2, 2).map((index) => at(index).edge)));
  const seen = (index: number, what: 'stripe' | 'edge'): number => Math.min(1, at(index)[what] / enough);

  // A goal line is an edge at least, often with a change of colour; then comes a bare end zone, its end line, and
  // no more lines. Mown stripes alternate, so shades are compared over two gaps.
  const asGoalLine = (index: number, out: number): number => {
    const repainted = Math.abs(
      Math.log((at(index).shade + at(index + 1).shade) / (at(index - 1).shade + at(index - 2).shade)),
    );
    const strays = sum([1, 3, 4].map((lines) => seen(index + lines * out, 'stripe')));
    return (
      seen(index, 'edge') + (Math.min(1, repainted / REPAINTED) || 0) + (seen(index + 2 * out, 'edge') - strays) / 3
    );
  };
  const [best, next] = steps(-MAX_SLIP, MAX_SLIP)
    .map((lines) => {
      const yardLines = sum(steps(lines + 1, lines + GAPS - 1).map((index) => seen(index, 'stripe')));
      return { lines, score: YARD_LINE * yardLines + asGoalLine(lines, -1) + asGoalLine(lines + GAPS, 1) };
    })
    .sort((a, b) => b.score - a.score);
  return {
    lines: best!.lines,
    margin: best!.score - next!.score,
    arePainted: seen(0, 'edge') + seen(GAPS, 'edge') > 1.5,
  };
}

/** Reads the outer thirds of the field's width, which lettering and logos leave clear. */
function paintAt(paint: Plane, camera: Camera, field: Extent, index: number): Paint {
  const yard = mmPerYard(field);
  const x = (index * field.lengthMm) / GAPS;
  const thirds = [-1, 1].map((side) => {
    const span = [(side * field.widthMm) / 6, (side * field.widthMm) / 2] as const;
    const profile = profileOf(camera, reader(paint), {
      axis: 'x',
      from: x - 1.5 * yard,
      to: x + 3 * yard,
      span,
      samples: 15,
    });
    const near = edgesOf(profile).filter(({ mm }) => Math.abs(mm - x) < 0.8 * yard);
    const up = Math.max(0, ...near.map(({ mm, rise }) => (mm < x + 0.1 * yard ? rise : 0)));
    const down = Math.max(0, ...near.map(({ mm, rise }) => (mm > x - 0.1 * yard ? -rise : 0)));
    return {
      stripe: Math.min(up, down),
      edge: Math.max(0, ...near.map(({ rise }) => Math.abs(rise))),
      shade: profile.levels.at(-1)!,
    };
  });
  const both = (what: keyof Paint): number => (thirds[0]![what] + thirds[1]![what]) / 2;
  return { stripe: both('stripe'), edge: both('edge'), shade: both('shade') };
}
