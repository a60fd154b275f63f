// The camera's calls and questions as they are stored. Objects are loose, so that evidence can grow in later versions.
import { z } from 'zod';
import type { Camera } from '../calibration/camera.ts';
import { type Call, type PlayKind, VERDICTS } from '../officiating/call.ts';
import type { Question } from '../officiating/report.ts';
import { eventSchema } from '../rules/index.ts';

/** JSON has no infinity. An unbounded error band must not stop its call from being saved. */
const measure = z.number().catch(Number.NaN);
/** Evidence is only shown, so a word that this version does not know can pass. */
const word = <Word extends string>(): z.ZodType<Word> => z.custom<Word>((value) => typeof value === 'string');

const pixel = z.object({ u: measure, v: measure });
const point = z.object({ x: measure, y: measure });
const point3 = point.extend({ z: measure });

const figure = z.looseObject({
  id: z.number(),
  centre: point,
  heading: measure,
  lengthMm: measure,
  widthMm: measure,
  errorMm: measure,
  side: word<'offense'>(),
  role: word<'skill'>(),
  sure: z.boolean(),
  hidden: z.boolean(),
});

const evidence = z.looseObject({
  figures: z.array(figure),
  involved: z.array(z.number()),
  ball: z.array(z.looseObject({ frame: measure, time: measure, pixel, at: point3, heightErrorMm: measure })),
  contacts: z.array(
    z.looseObject({ time: measure, with: word<'surface'>(), at: point3, figure: z.number().optional() }),
  ),
  rivals: z.array(z.looseObject({ explanation: z.string(), chance: measure })),
  margin: z.looseObject({ of: z.string(), mm: measure, bandMm: measure, pixel }).optional(),
});

const answers = z.array(z.looseObject({ label: z.string(), events: z.array(eventSchema) }));

export const playKindSchema = z.enum(Object.keys(VERDICTS) as PlayKind[]);
export const verdictSchema = z.enum(Object.values(VERDICTS).flat());

export const callSchema: z.ZodType<Call> = z.looseObject({
  play: playKindSchema,
  call: verdictSchema,
  doubt: z.string().nullable(),
  time: measure,
  frame: measure,
  at: point.optional(),
  straddle: z.boolean(),
  seen: z.string(),
  events: z.array(eventSchema),
  answers,
  evidence,
});

export const questionSchema: z.ZodType<Omit<Question, 'call'>> = z.looseObject({
  text: z.string(),
  answers,
  assumed: z.boolean(),
});

export const cameraSchema: z.ZodType<Camera> = z.looseObject({
  width: measure,
  height: measure,
  focal: measure,
  centre: pixel,
  k1: measure,
  k2: measure,
  position: point3,
  rotation: z.tuple([measure, measure, measure, measure, measure, measure, measure, measure, measure]),
});
