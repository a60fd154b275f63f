// A figure as a ball meets it: a trunk over the centre of its base, in a wider cloud of limbs. Its pose is not measured.
import type { Equipment } from '../calibration/equipment.ts';
import type { Base } from '../observations/base.ts';
import type { BallState, Velocity } from './path.ts';

export interface Body {
  /** One standard deviation of where the trunk is met, and the limbs. */
  readonly trunkMm: number;
  readonly limbsMm: number;
  /** From the figure's centre to the ball's, usually and at the end of an arm. */
  readonly contactMm: number;
  readonly reachMm: number;
  /** The target that it makes. */
  readonly widthMm: number;
  /** The heights between which it is met, and how well each is known. */
  readonly lowMm: number;
  readonly topMm: number;
  readonly edgeMm: number;
}

export const bodyOf = ({ figureHeight: { mm, errorMm }, baseHeight }: Equipment): Body => ({
  trunkMm: 0.08 * mm,
  limbsMm: 0.17 * mm,
  contactMm: 0.17 * mm,
  reachMm: 0.53 * mm,
  widthMm: 0.42 * mm,
  lowMm: 1.5 * baseHeight.mm,
  topMm: mm,
  edgeMm: errorMm,
});

/** The share of hits that are on the trunk. */
const ON_TRUNK = 0.6;
/** The share of its velocity that a ball would keep, if a figure only rubbed it and did not push. */
const RUBBED = 0.7;
/** A push weaker than this, in mm/ms, has no direction. */
const LEAST_PUSH = 0.025;

/**
 * A figure pushes a ball away from itself, so the way that the ball is turned tells on which side the figure stands.
 * Writes the two residuals for its being the one on `base`, and returns their peak density, per mm².
 */
export function placeOnBody(
  body: Body,
  base: Base,
  ball: BallState,
  leaving: Velocity,
  out: Float64Array,
  at: number,
): number {
  const pushX = leaving.vx - RUBBED * ball.vx;
  const pushY = leaving.vy - RUBBED * ball.vy;
  const pushZ = leaving.vz - RUBBED * ball.vz;
  const perPush = body.contactMm / Math.sqrt(pushX * pushX + pushY * pushY + pushZ * pushZ + LEAST_PUSH ** 2);
  const dx = ball.x - base.centre.x - perPush * pushX;
  const dy = ball.y - base.centre.y - perPush * pushY;
  const squared = dx * dx + dy * dy + 1e-6;
  const trunk = body.trunkMm ** 2 + base.errorMm ** 2;
  const limbs = body.limbsMm ** 2 + base.errorMm ** 2;
  const onTrunk = ON_TRUNK / trunk;
  const onLimbs = (1 - ON_TRUNK) / limbs;
  const overLimbs = (onLimbs + onTrunk * Math.exp((squared / limbs - squared / trunk) / 2)) / (onLimbs + onTrunk);
  const scale = Math.sqrt(1 / limbs - (2 * Math.log(overLimbs)) / squared);
  out[at] = dx * scale;
  out[at + 1] = dy * scale;
  return (onTrunk + onLimbs) / (2 * Math.PI);
}
