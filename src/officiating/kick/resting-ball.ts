import { toBoard } from '../../calibration/camera.ts';
import type { Rig } from '../../calibration/table.ts';
import type { Point3 } from '../../calibration/units.ts';
import { RESTING_MM, type RestingBall } from '../../observations/sighting.ts';
import { type BallEnd, type Goal, inEndZone, inField, onStripe, type Place } from '../../rules/index.ts';
import { type Ground, yardsTo } from './ground.ts';
import type { IsPast, Margin } from './margins.ts';

/** The felt of a ball has no sharp edge, and the lamp lights one side of it. */
const OUTLINE_ERROR_MM = 0.2;
/** Saved observations are rounded to less than this. */
const SAME_EDGE_MM = 0.05;

export const centreOf = ({ camera }: Rig, { pixel }: RestingBall): Point3 => ({
  ...toBoard(camera, pixel, RESTING_MM),
  z: RESTING_MM,
});

/** BND-2, GL-7, PUNT-11, FUM-11: where a ball lies, in the rules' terms. */
export function restingEnd(ground: Ground, ball: RestingBall, isPast: IsPast): BallEnd {
  const { lengthMm, widthMm, endZoneMm } = ground.field;
  const at = centreOf(ground, ball);
  const side = at.y < 0 ? -1 : 1;
  const end = at.x < lengthMm / 2 ? -1 : 1;
  const place = placeOf(ground, ball, end, isPast);
  const about = { of: "the ball's edge past the boundary", doubt: 'close-to-sideline' } as const;
  const sideline = beyond(ground, ball, { axis: 'y', edgeMm: (side * widthMm) / 2, way: side }, 1);
  const endLineMm = lengthMm / 2 + end * (lengthMm / 2 + endZoneMm);
  const endLine = beyond(ground, ball, { axis: 'x', edgeMm: endLineMm, way: end }, 1);
  const out = isPast({ ...about, ...sideline }) || isPast({ ...about, ...endLine });
  return out ? { at: place, out } : { at: place };
}

function placeOf(ground: Ground, ball: RestingBall, end: 1 | -1, isPast: IsPast): Place {
  const { lengthMm, stripeMm } = ground.field;
  const goal: Goal = end === ground.way ? 'far' : 'own';
  const yards = yardsTo(ground, centreOf(ground, ball));
  const past = (of: string, edge: 1 | -1, part: 1 | -1): boolean => {
    const edgeMm = lengthMm / 2 + (end * (lengthMm + edge * stripeMm)) / 2;
    return isPast({ of, doubt: 'close-to-goal-line', ...beyond(ground, ball, { axis: 'x', edgeMm, way: end }, part) });
  };
  if (!past("the ball's nose onto the stripe", -1, 1)) return inField(yards);
  if (past('the whole ball past the stripe', 1, -1))
    return inEndZone(goal, Math.abs(goal === 'far' ? yards - 100 : yards));
  return onStripe(goal, past("the ball's nose past the stripe", 1, 1));
}

/** How far the ball's leading (`part` 1) or trailing (-1) side is beyond a painted edge, going `way` along `axis`. */
function beyond(
  ground: Ground,
  ball: RestingBall,
  { axis, edgeMm, way }: { axis: 'x' | 'y'; edgeMm: number; way: 1 | -1 },
  part: 1 | -1,
): Pick<Margin, 'mm' | 'errorMm' | 'at'> {
  const at = centreOf(ground, ball);
  const line = ball.lines?.find((each) => each.axis === axis && Math.abs(each.edgeMm - edgeMm) < SAME_EDGE_MM);
  // Paint of the ball's colour hides part of it, and moves the middle of what is left.
  if (!line)
    return {
      mm: way * (at[axis] - edgeMm) + part * ground.ballRadius.mm,
      errorMm: 1.5 * ground.ballRadius.errorMm,
      at,
    };
  const tip = way * part > 0 ? line.most : line.least;
  return {
    mm: way * (tip.mm - line.paint.mm),
    errorMm: Math.hypot(tip.errorMm, line.paint.errorMm, OUTLINE_ERROR_MM),
    at: { ...at, [axis]: tip.mm },
  };
}
