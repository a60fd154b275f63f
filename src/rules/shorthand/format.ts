// The shorthand for writing situations by hand, in which a bare number is a place: exactly 0 or 100 touches the
// stripe, and anything beyond is wholly in the end zone. Nothing is stored in it.
import { z } from 'zod';
import { FIELD_LENGTH, inEndZone, inField, onStripe, type Place, teamSchema } from '../field.ts';
import { MAX_ATTEMPTS, settingsSchema } from '../settings.ts';

function placeAt(x: number, partPast = false): Place {
  if (x > FIELD_LENGTH) return inEndZone('far', x - FIELD_LENGTH);
  if (x < 0) return inEndZone('own', -x);
  return x === 0 || x === FIELD_LENGTH ? onStripe(x === 0 ? 'own' : 'far', partPast) : inField(x);
}

const place = z.number().transform((x) => placeAt(x));
const end = z
  .object({ at: z.number(), out: z.boolean().optional(), partPast: z.boolean().optional() })
  .transform(({ at, out, partPast }) => ({ at: placeAt(at, partPast), out }));

const throwHit = z.discriminatedUnion('hit', [
  z.object({ hit: z.enum(['ground', 'prop', 'wall', 'lineman']) }),
  z.object({ hit: z.enum(['skill', 'opponent']), at: place, touching: z.enum(['wall', 'opponent']).optional() }),
]);
const kickHit = z.discriminatedUnion('hit', [
  z.object({ hit: z.enum(['ground', 'teammate', 'opponent']), at: place }),
  z.object({ hit: z.enum(['frame', 'support', 'through']) }),
]);

/** Parsing turns numbers into places, which leaves the four events of a play in the engine's own shape. */
export const shorthandEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('run'), to: place, ends: z.enum(['tackle', 'knocked-over', 'wall', 'untouched']) }),
  z.object({ type: z.literal('throw'), path: z.array(throwHit).default([]), unclear: z.boolean().optional() }),
  z.object({
    type: z.literal('kick'),
    kind: z.enum(['kickoff', 'punt', 'field-goal']),
    path: z.array(kickHit).default([]),
    end: end.optional(),
  }),
  z.object({ type: z.literal('fumble'), lostAt: place, end }),
  z.object({ type: z.literal('declare'), choice: z.enum(['onside', 'fourth-and-15', 'try-1', 'try-2', 'try-3']) }),
  z.object({ type: z.literal('board'), seconds: z.number().min(0) }),
  z.discriminatedUnion('seen', [
    z.object({ type: z.literal('foul'), seen: z.literal('offside'), team: teamSchema }),
    z.object({ type: z.literal('foul'), seen: z.literal('no-ball') }),
  ]),
  z.object({ type: z.literal('toss'), winner: teamSchema, choice: z.enum(['first', 'second']).optional() }),
]);
export type ShorthandEvent = z.output<typeof shorthandEvent>;

const points = z.number().int().min(0);

export const shorthandFile = z.object({
  start: z.object({
    quarter: z.number().int().min(1).max(5).optional(),
    clock: z.number().min(0).optional(),
    score: z.object({ home: points, away: points }).optional(),
    possession: teamSchema,
    next: z.enum(['kickoff', 'down', 'try', 'overtime-try', 'final']),
    ballOn: z.number().min(1).max(99).optional(),
    down: z.number().int().min(1).max(4).optional(),
    toGo: z.number().positive().optional(),
    attemptsLeft: z.number().int().min(1).max(MAX_ATTEMPTS).optional(),
    season: z.enum(['regular', 'post']).optional(),
  }),
  settings: settingsSchema.optional(),
  /** Each is parsed in its turn, so that a malformed one is refused by its number like any other. */
  events: z.array(z.unknown()),
});
export type ShorthandFile = z.output<typeof shorthandFile>;

/** The first thing wrong with some input, in one line. */
export function firstProblem({ issues: [issue] }: z.ZodError): string {
  return issue?.path.length ? `${issue.path.join('.')}: ${issue.message}` : String(issue?.message);
}
