// An event is a fact from the table, which the engine then rules on. Games store them for good: add to these
// shapes if need be, but never change what an existing one means.

import { z } from 'zod';
import { directionSchema, placeSchema, teamSchema } from './field.ts';
import { MAX_ATTEMPTS } from './settings.ts';

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });

const seconds = z.number().min(0).max(3600);
const snapLine = z.number().min(1).max(99);
const perTeam = z.strictObject({ home: z.number().int().min(0).max(9999), away: z.number().int().min(0).max(9999) });
/** A jersey number, for the record only. It is text because 0 and 00 are different players. */
const jersey = z
  .string()
  .regex(/^\d{1,3}$/)
  .optional();

/** Where a loose ball stopped or, with `out`, where it first met a boundary line (BND-2, BND-5). */
const ballEnd = z.strictObject({ at: placeSchema, out: z.boolean().optional() });

const throwHit = z.discriminatedUnion('hit', [
  z.strictObject({ hit: z.enum(['ground', 'prop', 'wall']) }),
  z.strictObject({ hit: z.literal('lineman'), at: placeSchema.optional(), jersey }),
  z.strictObject({
    /** `skill` is an eligible receiver and `opponent` any defender. */
    hit: z.enum(['skill', 'opponent']),
    at: placeSchema,
    /** `opponent` only if the contact would be a tackle (BASE-24). */
    touching: z.enum(['wall', 'opponent']).optional(),
    jersey,
  }),
]);

const kickHit = z.discriminatedUnion('hit', [
  /** `at` is the ball, except for a figure hit by a punt or a field goal: then it is his base's centre. */
  z.strictObject({ hit: z.enum(['ground', 'teammate', 'opponent']), at: placeSchema, jersey }),
  /**
   * `goal-line`: the whole ball passed the far stripe between the sidelines, which any later place in that end zone
   * also implies. `frame` is the U, `support` the post under it, `through` over the bar between the uprights.
   */
  z.strictObject({ hit: z.enum(['goal-line', 'frame', 'support', 'through']) }),
]);

export const DECLARATIONS = [
  'onside',
  'fourth-and-15',
  'punt',
  'field-goal',
  'try-1',
  'try-2',
  'try-3',
  'try-kick',
] as const;

/** A moment between plays. Whatever is left out keeps its present value or takes the usual one. */
export const situationSchema = z.strictObject({
  /** Overtime is 5: there `try` means that `possession` goes first in a new round. */
  quarter: z.number().int().min(1).max(5).optional(),
  /** Seconds left, or plays left in a play-count game. */
  clock: seconds.optional(),
  score: perTeam.optional(),
  timeouts: perTeam.optional(),
  next: z.enum(['kickoff', 'down', 'try']),
  possession: teamSchema,
  ballOn: snapLine.optional(),
  down: z.number().int().min(1).max(4).optional(),
  /** Yards to go. A distance that reaches the goal line means goal to go. */
  toGo: z.number().positive().max(100).optional(),
  afterSafety: z.boolean().optional(),
  homeAttacks: directionSchema.optional(),
  secondHalfKicker: teamSchema.optional(),
});

const adjustment = z.number().int().min(-9999).max(9999);

/** What the table changed on the scoreboard. Whatever is left out goes on following from the plays. */
const scoreboardShape = {
  /** Added to the scores, or taken off them, so that a correction to an earlier play still counts. */
  points: z.strictObject({ home: adjustment, away: adjustment }).partial().optional(),
  timeouts: perTeam.partial().optional(),
  /** Yards from the home team's goal line, which name the same place whoever has the ball. */
  fromHomeGoal: snapLine.optional(),
  /** The attempts left on a pass, or on a field goal that has been declared or tried. */
  attempts: z.number().int().min(1).max(MAX_ATTEMPTS).optional(),
  ...situationSchema
    .pick({ quarter: true, clock: true, homeAttacks: true, next: true, possession: true, down: true, toGo: true })
    .partial().shape,
};

export const eventSchema = z.discriminatedUnion('type', [
  /** Any coin toss: to open the game or overtime, or for a loose ball. */
  event('toss', { winner: teamSchema }),
  /** The toss winner's choice. */
  event('elect', { to: z.enum(['receive', 'kick', 'go-first', 'go-second', 'defer']) }),
  /** The toss loser's choice. */
  event('ends', { homeAttacks: directionSchema }),
  /** Said before a play. A punt or a field goal may also just be kicked. */
  event('declare', { play: z.enum(DECLARATIONS) }),
  /** The board ran. A play may have several of these, each sent before the event that its seconds led up to. */
  event('board', { seconds }),
  /** Time passed with the board off. Only a running clock counts it (BASE-17). */
  event('wait', { seconds }),
  /** Whoever has the ball got as far as `to`. `untouched` is a score, or else a run that is not over yet. */
  event('run', {
    to: placeSchema,
    ends: z.enum(['tackle', 'knocked-over', 'wall', 'untouched', 'fell', 'stalled', 'wrong-way']),
    /** On a wrong-way run, the farthest he had got (BASE-27). */
    farthest: placeSchema.optional(),
    /** An interceptor had wholly left his end zone on the way (PASS-17). */
    leftEndZone: z.boolean().optional(),
    /** He was dropping back to pass (BASE-27, PASS-19). */
    passing: z.boolean().optional(),
    carrier: jersey,
    tackler: jersey,
  }),
  /** One throw, with its contacts in `path`, earliest first. `unclear` puts it in doubt (PASS-10). */
  event('throw', {
    path: z.array(throwHit).max(32),
    unclear: z.boolean().optional(),
    from: placeSchema.optional(),
    passer: jersey,
  }),
  /** One attempt. `end` may be left out once the path has settled the kick. An onside kick is a declared `kickoff`. */
  event('kick', {
    kind: z.enum(['kickoff', 'punt', 'field-goal']),
    path: z.array(kickHit).max(32),
    end: ballEnd.optional(),
    /** How long the ball was live, which only an onside kick takes off the clock (ON-3). */
    seconds: seconds.optional(),
    kicker: jersey,
  }),
  /** `afterTackle`: the check that followed the last play's tackle came up a fumble (FUM-13). */
  event('fumble', { lostAt: placeSchema, end: ballEnd, afterTackle: z.boolean().optional(), carrier: jersey }),
  /** The carrier passed back to a teammate, who took it `at` that place (HOUSE-10). */
  event('lateral', { at: placeSchema }),
  /** A figure reached a loose onside kick, at tables that run the board for it (ON-9). */
  event('reach', { team: teamSchema, at: placeSchema }),
  /** The offense gives up its remaining attempts. */
  event('give-up', {}),
  /** An interceptor takes his touchback (PASS-17), or a punt is taken where it was touched (PUNT-15). */
  event('no-return', {}),
  /** What was wrong with one snap: `this` play, under way or about to be, or the `last` one, now over (PEN-9). */
  event('foul', {
    play: z.enum(['this', 'last']),
    offside: z.enum(['home', 'away', 'both']).optional(),
    noBall: z.boolean().optional(),
    /** Any other foul (HOUSE-9). With `costsDown` the offense loses the down, or the defense gives up a first down. */
    other: z
      .strictObject({ team: teamSchema, yards: z.number().min(1).max(99), costsDown: z.boolean().optional() })
      .optional(),
  }),
  event('timeout', { team: teamSchema }),
  /** The team offered a last play with no time left turns it down (ON-19). */
  event('concede', {}),
  /** The table calls off the play under way, as if it had not begun. */
  event('no-play', {}),
  /** The table moves the ball to where the teams lined up. */
  event('spot', { ballOn: snapLine }),
  /** The table sets the game's state, as for a recording that starts in mid-game. */
  event('situation', situationSchema.shape),
  /** The table says that the quarter, the half or the game is over, whatever the clock shows. */
  event('end', { of: z.enum(['quarter', 'half', 'game']) }),
  /** The team gives up the game, before it or during it. */
  event('forfeit', { team: teamSchema }),
  /** The game is over with this score, however it came about. */
  event('result', { score: perTeam }),
  /** The table corrects some of the scoreboard, at any moment. */
  event('scoreboard', scoreboardShape),
]);

export type GameEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;
export type BallEnd = z.infer<typeof ballEnd>;
export type ThrowHit = z.infer<typeof throwHit>;
export type KickHit = z.infer<typeof kickHit>;
export type Declaration = (typeof DECLARATIONS)[number];
export type Situation = z.infer<typeof situationSchema>;
