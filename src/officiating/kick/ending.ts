import { distance, type Point3 } from '../../calibration/units.ts';
import { maxBy } from '../../maths/statistics.ts';
import { type BallEnd, inEndZone, inField, yardLine } from '../../rules/index.ts';
import type { Course, CoursePoint } from './course.ts';
import { against, type Spot, whereText, yardsTo } from './ground.ts';
import type { IsPast, Margin } from './margins.ts';
import { centreOf, restingEnd } from './resting-ball.ts';

/** What first put a loose ball out of play, whatever it touched on the way. */
export interface KickEnding extends Spot {
  readonly how: 'goal-line' | 'out' | 'rest' | 'lost';
  readonly time: number;
  readonly end: BallEnd;
  /** For a person: "stopped at the 12". */
  readonly text: string;
}

/** This near its resting place, the outline at rest is the better witness to where the ball got to. */
const SETTLING_MM = 4;
/** The time over which the ball's heading at a line is taken. */
const HEADING_S = 0.03;

/** KO-16, KO-18, PUNT-9, BND-5. */
export function endingOf(course: Course, isPast: IsPast): KickEnding {
  const { ground, rest } = course;
  const stop = rest && centreOf(ground, rest);
  const { lengthMm, widthMm, stripeMm, endZoneMm } = ground.field;
  const stopping = stop ? course.steps.findLastIndex(({ at }) => distance(at, stop) > SETTLING_MM) + 1 : Infinity;
  const moving = course.steps.slice(0, Math.max(stopping, 1));

  const overGoalLine = (at: Point3): number => ground.downfield(at) - ground.ballRadius.mm - lengthMm - stripeMm / 2;
  const overBoundary = (at: Point3): number =>
    Math.max(Math.abs(at.y) - widthMm / 2, -ground.downfield(at) - endZoneMm) - ground.ballRadius.mm;
  const goalLine = { of: 'the whole ball past the goal line', doubt: 'close-to-goal-line' } as const;
  const boundary = { of: 'the whole ball over the boundary', doubt: 'close-to-sideline' } as const;
  const crossed = crossing(ground, moving, overGoalLine, 'x', goalLine, isPast);
  const before = moving.filter(({ time }) => time <= (crossed?.time ?? Infinity));
  const out = crossing(ground, before, overBoundary, 'y', boundary, isPast);
  if (out)
    return wentOut(
      course,
      before.findLast(({ time, at }) => time <= out.time && overBoundary(at) < -ground.ballRadius.mm) ?? out,
      isPast,
    );
  if (crossed)
    return { how: 'goal-line', ...spotOf(crossed), end: { at: inEndZone('far') }, text: 'passed the goal line' };

  if (!rest || !stop) {
    const last = course.steps.at(-1)!;
    const end = { at: inField(yardsTo(ground, last.at)) };
    return { how: 'lost', ...spotOf(last), end, text: `was last seen ${whereText(ground, last.at)}` };
  }
  const end = restingEnd(ground, rest, isPast);
  const resting = { at: stop, errorMm: ground.ballRadius.errorMm, time: moving.at(-1)!.time, end };
  if (end.at.zone === 'end-zone' && end.at.goal === 'far')
    return { how: 'goal-line', ...resting, text: 'stopped in the end zone' };
  const where = whereText(ground, stop);
  if (end.out) return { how: 'out', ...resting, text: `stopped on the boundary ${where}` };
  if (end.at.zone !== 'stripe') return { how: 'rest', ...resting, text: `stopped ${where}` };
  return {
    how: 'rest',
    ...resting,
    text: `stopped on the goal line, ${end.at.partPast ? 'partly' : 'with no part'} past it`,
  };
}

const spotOf = ({ time, at, errorMm }: CoursePoint): Spot & { time: number } => ({ time, at, errorMm: errorMm.x });

/** The first step at which `over` is positive, if the farthest one is over. */
function crossing(
  ground: Course['ground'],
  steps: readonly CoursePoint[],
  over: (at: Point3) => number,
  axis: 'x' | 'y',
  about: Pick<Margin, 'of' | 'doubt'>,
  isPast: IsPast,
): CoursePoint | undefined {
  const errorOf = (step: CoursePoint): number => Math.hypot(step.errorMm[axis], ground.ballRadius.errorMm);
  const beyond = steps.filter(({ at }) => over(at) > 0);
  // A projected path grows less sure as it goes, so the farthest step need not be the surest.
  const surest = maxBy(beyond, (step) => over(step.at) / errorOf(step)) ?? maxBy(steps, ({ at }) => over(at))!;
  return isPast({ ...about, mm: over(surest.at), errorMm: errorOf(surest), at: surest.at })
    ? (beyond[0] ?? surest)
    : undefined;
}

/** BND-5: the spot is where the ball met the line. The flatter its heading, the less sure that is. */
function wentOut({ ground, steps }: Course, inside: CoursePoint, isPast: IsPast): KickEnding {
  const { widthMm, stripeMm } = ground.field;
  const onward = steps.find(({ time }) => time > inside.time + HEADING_S) ?? steps.at(-1)!;
  const [dx, dy] = [onward.at.x - inside.at.x, Math.abs(onward.at.y) - Math.abs(inside.at.y)];
  const slope = dy > 0 && ground.downfield(inside.at) > -ground.field.endZoneMm / 2 ? dx / dy : 0;
  const at = { ...inside.at, x: inside.at.x + slope * Math.min(widthMm / 2 - Math.abs(inside.at.y), dy) };
  const spot = { at, errorMm: Math.hypot(inside.errorMm.x, slope * inside.errorMm.y) };
  const ownGoal = { of: "the crossing in front of the kickers' end zone", doubt: 'close-to-goal-line' } as const;
  const { past, yards } = against(
    ground,
    spot,
    -(stripeMm / 2 + ground.ballRadius.mm) / ground.yardMm,
    ownGoal,
    isPast,
  );
  const end = { at: past ? inField(yards) : inEndZone('own'), out: true };
  return { how: 'out', ...spot, time: inside.time, end, text: `went out of bounds ${whereText(ground, at)}` };
}

/** Asks which side of a yard line the ball ended on, and gives its end on that side. */
export function endAgainst(
  { ground }: Course,
  ending: KickEnding,
  line: number,
  about: Pick<Margin, 'of' | 'doubt'>,
  isPast: IsPast,
): { past: boolean; end: BallEnd } {
  const { end } = ending;
  if (end.at.zone !== 'field') return { past: yardLine(end.at) > line, end };
  const { past, yards } = against(ground, ending, line, about, isPast);
  return { past, end: { ...end, at: inField(yards) } };
}
