import { z } from 'zod';

export const TEAMS = ['home', 'away'] as const;
export const teamSchema = z.enum(TEAMS);
export type Team = z.infer<typeof teamSchema>;
export const opponent = (team: Team): Team => (team === 'home' ? 'away' : 'home');

/** An end of the board, as the camera or the scorer sees it. */
export const directionSchema = z.enum(['left', 'right']);
export type Direction = z.infer<typeof directionSchema>;
export const opposite = (direction: Direction): Direction => (direction === 'left' ? 'right' : 'left');

/** BASE-1, in yards. */
export const FIELD_LENGTH = 100;
export const END_ZONE_DEPTH = 10;

/** `own` is the goal that the offense defends and `far` the one it attacks. */
const goalSchema = z.enum(['own', 'far']);
export type Goal = z.infer<typeof goalSchema>;

/**
 * Where a base or a ball is, as the offense sees it: the team that snapped or kicked this play, even during a return.
 * The zone is stated outright, because the stripe has width and no yard line can say who touches it (GL-7).
 */
export const placeSchema = z.discriminatedUnion('zone', [
  /** Clear of both stripes, `x` yards from the offense's goal line. */
  z.strictObject({ zone: z.literal('field'), x: z.number().min(0).max(FIELD_LENGTH) }),
  /** Touching the stripe. `partPast`: some of a ball lies beyond it, in the end zone (PUNT-11). */
  z.strictObject({ zone: z.literal('stripe'), goal: goalSchema, partPast: z.boolean().optional() }),
  /** Wholly past the stripe, `depth` yards from the goal line where that is known. */
  z.strictObject({ zone: z.literal('end-zone'), goal: goalSchema, depth: z.number().min(0).optional() }),
]);
export type Place = z.infer<typeof placeSchema>;

/** Rounds off floating-point dust, so that 33.3 + 10 reaches 43.3 exactly. */
export const tidy = (value: number): number => Math.round(value * 1e9) / 1e9 + 0;

/** A place clear of both stripes. A measure that strays past a goal line is brought back to it. */
export const inField = (x: number): Place => ({ zone: 'field', x: Math.min(FIELD_LENGTH, Math.max(0, x)) });
export const onStripe = (goal: Goal, partPast = false): Place =>
  partPast ? { zone: 'stripe', goal, partPast } : { zone: 'stripe', goal };
export const inEndZone = (goal: Goal, depth?: number): Place =>
  depth === undefined ? { zone: 'end-zone', goal } : { zone: 'end-zone', goal, depth };

export const isEndZone = (place: Place, goal: Goal): boolean => place.zone === 'end-zone' && place.goal === goal;

/** The yard line of a place, for measuring. An end zone of unknown depth counts from its middle. */
export function yardLine(place: Place): number {
  if (place.zone === 'field') return place.x;
  const depth = place.zone === 'end-zone' ? (place.depth ?? END_ZONE_DEPTH / 2) : 0;
  return place.goal === 'far' ? FIELD_LENGTH + depth : -depth;
}

/** BASE-30: the same yard line, counted from the other goal. */
export const fromOtherEnd = (x: number): number => tidy(FIELD_LENGTH - x);

/** The same place, as the other team sees it. */
export const flip = (place: Place): Place =>
  place.zone === 'field'
    ? { zone: 'field', x: fromOtherEnd(place.x) }
    : { ...place, goal: place.goal === 'own' ? 'far' : 'own' };

/** BASE-26, GL-2: no snap is nearer than the 1. */
export const snapSpot = (x: number): number => tidy(Math.min(FIELD_LENGTH - 1, Math.max(1, x)));

/** BASE-15: moves a spot by a penalty, forward if `yards` is positive, by at most half the distance to the goal. */
export const markOff = (x: number, yards: number): number =>
  snapSpot(x + (yards > 0 ? Math.min(yards, (FIELD_LENGTH - x) / 2) : Math.max(yards, -x / 2)));
