import { pixelsPerMm, toBoard, toPixel } from '../../calibration/camera.ts';
import type { Pixel, Point, Point3 } from '../../calibration/units.ts';
import { type BallEnd, type Goal, inEndZone, inField, onStripe, type Place } from '../../rules/index.ts';
import type { Picture } from '../../video/frame.ts';
import { type CloseUp, type Outline, outlineOf } from '../../vision/ball/outline.ts';
import { sizeOf, stepBetween } from '../../vision/ball/pixels.ts';
import { type Ground, yardsTo } from './ground.ts';
import type { IsPast, Margin } from './margins.ts';
import { paintedEdge } from './paint.ts';

/** How far the centre of a ball is from its outline, which depends on how it lies, with one standard deviation. */
export const RADIUS = { mm: 3.5, errorMm: 0.8 };
/** The widest part of a resting ball is this high. */
export const RESTING_MM = 2.6;
/** A ball whose centre is farther than this from a line needs no closer look. */
const NEAR_MM = 8;
/** The felt of a ball has no sharp edge, and the lamp lights one side of it. */
const OUTLINE_ERROR_MM = 0.2;
/** An outline that accounts for less of its close-up than this is something else, or a ball half hidden. */
const LEAST_EXPLAINED = 0.6;

/** A ball at rest, measured against the paint. */
export class Lie {
  readonly at: Point3;
  private readonly ground: Ground;
  private readonly bare: Picture;
  private readonly closeUp: CloseUp | undefined;
  private outline: Outline | undefined;

  constructor(ground: Ground, bare: Picture, centre: Pixel, closeUp: CloseUp | undefined) {
    this.at = { ...toBoard(ground.camera, centre, RESTING_MM), z: RESTING_MM };
    this.ground = ground;
    this.bare = bare;
    this.closeUp = closeUp;
  }

  /** BND-2, GL-7, PUNT-11, FUM-11. */
  end(isPast: IsPast): BallEnd {
    const { at, ground } = this;
    const { lengthMm, widthMm, endZoneMm } = ground.field;
    const side = at.y < 0 ? -1 : 1;
    const end = at.x < lengthMm / 2 ? -1 : 1;
    const place = this.place(end, isPast);
    const about = { of: "the ball's edge past the boundary", doubt: 'close-to-sideline' } as const;
    const sideline = this.beyond({ x: at.x, y: (side * widthMm) / 2 }, { x: 0, y: side }, 1, 1);
    const endLine = this.beyond(
      { x: lengthMm / 2 + end * (lengthMm / 2 + endZoneMm), y: at.y },
      { x: end, y: 0 },
      1,
      1,
    );
    const out = isPast({ ...about, ...sideline }) || isPast({ ...about, ...endLine });
    return out ? { at: place, out } : { at: place };
  }

  private place(end: 1 | -1, isPast: IsPast): Place {
    const { at, ground } = this;
    const { lengthMm, stripeMm } = ground.field;
    const goal: Goal = end === ground.way ? 'far' : 'own';
    const yards = yardsTo(ground, at);
    const past = (of: string, edge: 1 | -1, part: 1 | -1): boolean => {
      const x = lengthMm / 2 + (end * (lengthMm + edge * stripeMm)) / 2;
      return isPast({ of, doubt: 'close-to-goal-line', ...this.beyond({ x, y: at.y }, { x: end, y: 0 }, -edge, part) });
    };
    if (!past("the ball's nose onto the stripe", -1, 1)) return inField(yards);
    if (past('the whole ball past the stripe', 1, -1))
      return inEndZone(goal, Math.abs(goal === 'far' ? yards - 100 : yards));
    return onStripe(goal, past("the ball's nose past the stripe", 1, 1));
  }

  /**
   * How far the ball's leading (`part` 1) or trailing (-1) side is beyond a painted `edge`, along the unit step `way`.
   * The paint lies on that side of the edge when `paint` is 1.
   */
  private beyond(edge: Point, way: Point, paint: number, part: 1 | -1): Pick<Margin, 'mm' | 'errorMm' | 'at'> {
    const { at, ground, closeUp } = this;
    const past = (point: Point): number => (point.x - edge.x) * way.x + (point.y - edge.y) * way.y;
    // Paint of the ball's colour hides part of it, and moves the middle of what is left.
    const rough = { mm: past(at) + part * RADIUS.mm, errorMm: 1.5 * RADIUS.errorMm, at };
    if (!closeUp || Math.abs(past(at)) > NEAR_MM) return rough;
    this.outline ??= outlineOf(closeUp);
    if (!(this.outline.explained > LEAST_EXPLAINED)) return rough;
    const { camera } = ground;
    const step = stepBetween(toPixel(camera, at), toPixel(camera, { x: at.x + way.x, y: at.y + way.y }));
    const tip = this.outline.tip(stepBetween({ u: 0, v: 0 }, step, part * sizeOf(step)));
    const point = toBoard(camera, tip.pixel, RESTING_MM);
    const painted = paintedEdge(ground, this.bare, edge, { x: paint * way.x, y: paint * way.y });
    return {
      mm: past(point) - paint * painted.shiftMm,
      errorMm: Math.hypot(tip.errorPx / pixelsPerMm(camera, at), painted.errorMm, OUTLINE_ERROR_MM),
      at: { ...point, z: RESTING_MM },
    };
  }
}
