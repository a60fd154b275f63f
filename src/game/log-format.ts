// What a game's journal holds. docs/formats.md describes it; whatever is written here must open for ever.

import { z } from 'zod';
import { directionSchema, eventSchema, settingsSchema, teamSchema as side } from '../rules/index.ts';
import { dateSchema } from './dates.ts';
import { callSchema, cameraSchema, questionSchema } from './stored-call.ts';
import { jerseySchema, teamsSchema, textLine } from './teams.ts';

export const LOG_FILE = 'log.jsonl';
/** A cache of what vision saw. */
export const OBSERVATIONS_FOLDER = 'observations';

/** The only names a log may give to files in its folder, so that one from elsewhere cannot point outside it. */
export const CLIP_FILE = /^clips\/play-\d+(-\d+)?\.[a-z0-9]{1,5}$/;
export const CALIBRATION_FILE = /^calibrations\/[0-9a-f]{12}\.json$/;
export const RECORDING_FILE = /^recording(-\d+)?\.[a-z0-9]{1,5}$/;

/** How a game is run at the table. None of it bears on a ruling. */
export const tableOptionsSchema = z.object({
  isRefereeOff: z.boolean().optional(),
  usesSetKey: z.boolean().optional(),
  /** A game kept by hand is filmed, for instant replay. */
  isFilmed: z.boolean().optional(),
  /** How long the teams get to set up. Without it, or at 0, they are not timed. */
  setUpSeconds: z.int().min(0).max(600).optional(),
});

/** A `RECORDING_FILE` in the game's folder, or an absolute path. */
const chapterSchema = z.object({
  file: z.string(),
  name: textLine(255).optional(),
  fingerprint: z.string().optional(),
});

export const setupSchema = z.object({
  teams: teamsSchema.prefault({ home: { name: 'Home' }, away: { name: 'Away' } }),
  settings: settingsSchema.prefault({}),
  /** What the league calls those settings. */
  rules: textLine(60).optional(),
  /** The season that it belongs to. A friendly has none. */
  seasonId: textLine(100).optional(),
  /** When it was played, if not on the day that it was started. */
  date: dateSchema.optional(),
  /** When it was adjourned, as an ISO time. A later entry resumes it. */
  adjourned: z.iso.datetime().optional(),
  mode: z.enum(['camera', 'hand', 'demo', 'recording']).default('hand'),
  /** The name of the saved table it is played on. */
  table: z.string().optional(),
  options: tableOptionsSchema.optional(),
  /** The calibration in use. Each play remembers the one it was ruled with. */
  calibration: z.string().regex(CALIBRATION_FILE).optional(),
  /** The video that the plays' spans refer to. */
  recording: chapterSchema
    .extend({
      /** The files that follow it, in order. */
      chapters: z.array(chapterSchema).optional(),
      captureFps: z.number().positive().optional(),
      /** The referee has watched it to the end. */
      ruled: z.boolean().optional(),
    })
    .optional(),
  /** The set-up was on a damaged line. This is a guess at it, until somebody gives it again. */
  lost: z.literal(true).optional(),
});

/** A frame of the camera's stream or of the recording, and its real time in seconds. */
const momentSchema = z.object({ frame: z.int().min(0), time: z.number() });

const footageSchema = z.object({
  from: momentSchema,
  to: momentSchema,
  calibration: z.string().regex(CALIBRATION_FILE).optional(),
  /** As registered for this play, which differs from the calibration's if the camera was knocked. */
  camera: cameraSchema.optional(),
  /** Where the carrier's base stood at the snap, in mm, if he was not the quarterback. */
  carrier: z.object({ x: z.number(), y: z.number() }).optional(),
  /** The ids of the figures that were followed from the play before. */
  followed: z.array(z.int()).optional(),
  /** The referee's remarks on the set-up and the picture. */
  notes: z.array(z.string()).default([]),
});

/** `first` is the moment that the clip's first frame shows. */
const clipSchema = z.object({ file: z.string().regex(CLIP_FILE), first: momentSchema });

/** The carrier is whoever ended up with the ball: a runner, a receiver, an interceptor or a returner. */
export const castSchema = z.partialRecord(z.enum(['passer', 'kicker', 'carrier', 'tackler']), jerseySchema);

export const MAX_NOTE_LENGTH = 2000;
export const noteSchema = textLine(MAX_NOTE_LENGTH, 'A note');

const entrySchema = z.object({
  kind: z.literal('entry'),
  by: z.enum(['camera', 'person']),
  events: z.array(eventSchema),
  /** How the game stood. Events are in the offense's yards, so they mean something else once a correction alters this. */
  given: z.object({ offense: side, next: z.string(), inPlay: z.boolean() }).optional(),
  /** Written after entries of its play had been set aside, so it does not depend on them. */
  resumes: z.literal(true).optional(),
  /** It changes a detail of the value before it, such as its seconds, and is no overrule. */
  amends: z.literal(true).optional(),
  /** A person has let the camera's doubtful call stand. */
  accepted: z.literal(true).optional(),
  moment: momentSchema.optional(),
  call: callSchema.optional(),
  question: questionSchema.optional(),
  note: noteSchema.optional(),
});

const perTeam = z.object({ home: z.int(), away: z.int() });
const tryValue = z.literal([1, 2, 3]).nullable();

/** Where a game stands between plays, apart from its score. The fields are those of `GameState`. */
export const positionSchema = z.object({
  quarter: z.int(),
  clock: z.number(),
  clockRunning: z.boolean(),
  timeouts: perTeam,
  homeAttacks: directionSchema,
  secondHalfKicker: side,
  deferredBy: side.optional(),
  next: z.enum(['toss', 'toss-choice', 'end-choice', 'kickoff', 'down', 'try', 'last-chance', 'final']),
  possession: side,
  ballOn: z.number(),
  down: z.int(),
  lineToGain: z.union([z.number(), z.literal('goal')]),
  declared: z.enum(['onside', 'punt', 'field-goal']).nullable(),
  tryValue,
  kickoff: z.object({ afterSafety: z.boolean(), penalties: z.array(z.number()), onsideSpent: z.boolean() }),
  lastChanceTaken: z.boolean(),
  round: z.object({ first: side, firstValue: tryValue }).nullable(),
});

/** The play starts from `position`, whatever the one before it leads to. `score` is what the table had then. */
const seamSchema = z.object({ kind: z.literal('seam'), play: z.int(), position: positionSchema, score: perTeam });

/** `given` says whose jerseys they are, and which entries made the play when they were named. */
const storedCastSchema = z.object({
  kind: z.literal('cast'),
  play: z.int(),
  cast: castSchema,
  given: z.object({ offense: side, carrying: side, entries: z.array(z.int()) }).optional(),
});

export const storedSchema = z.discriminatedUnion('kind', [
  /** The last one holds. */
  setupSchema.extend({ kind: z.literal('setup') }),
  /** Heads a play: the entries up to the next such heading are its own, and its id is the play's. */
  z.object({ kind: z.literal('play') }),
  entrySchema,
  /** For these four, the last one naming a play holds. */
  z.object({ kind: z.literal('footage'), play: z.int(), footage: footageSchema }),
  z.object({ kind: z.literal('clip'), play: z.int(), clip: clipSchema.nullable() }),
  storedCastSchema,
  seamSchema,
  /** A figure of a play's evidence wears this number, or with `null` none. */
  z.object({ kind: z.literal('jersey'), play: z.int(), figure: z.int(), number: jerseySchema.nullable() }),
  z.object({ kind: z.literal('approval'), by: textLine(80, 'A name').optional() }),
  /** The final score at the table, kept from a correction that put the result in question until that is accepted. */
  z.object({ kind: z.literal('result'), score: perTeam }),
]);

export type Setup = z.output<typeof setupSchema>;
export type TableOptions = z.output<typeof tableOptionsSchema>;
export type SetupInput = z.input<typeof setupSchema>;
export type Moment = z.output<typeof momentSchema>;
export type Footage = z.output<typeof footageSchema>;
export type Clip = z.output<typeof clipSchema>;
export type Cast = z.output<typeof castSchema>;
export type StoredEntry = z.output<typeof entrySchema>;
export type Position = z.output<typeof positionSchema>;
export type StoredSeam = z.output<typeof seamSchema>;
export type StoredCast = z.output<typeof storedCastSchema>;
export type Stored = z.output<typeof storedSchema>;
