// Observations as a file: gzipped JSON, one value a line, the first of which names the format.
import { gunzipSync, gzipSync } from 'node:zlib';
import { z } from 'zod';
import { Refusal } from '../refusal.ts';
import { FAULTS, type Observation } from './observation.ts';

const HEADER = { format: 'refn-observations', version: 1 } as const;
/** A two-hour game comes to a tenth of this. */
const MOST_BYTES = 500 * 2 ** 20;

const n = z.number();
const [point, pixel] = [z.object({ x: n, y: n }), z.object({ u: n, v: n })];
const instant = { frame: n, time: n };
const kind = <Kind extends string, Shape extends z.ZodRawShape>(name: Kind, shape: Shape) =>
  z.looseObject({ kind: z.literal(name), ...instant, ...shape });

const pose = { id: n, centre: point, heading: n, errorMm: n };
const piece = z.looseObject({ ...pose, kind: z.enum(['player', 'passer']), lengthMm: n, widthMm: n, look: z.array(n) });
const streak = z.looseObject({ ...instant, from: pixel, to: pixel, widthPx: n, errorPx: n });
const ball = {
  sighting: z.looseObject({ streaks: z.array(streak).min(1), exposures: z.array(z.looseObject(instant)) }),
  hand: z.enum(['none', 'steady', 'sweeping']),
};
const restingBall = z.looseObject({ pixel });

/** What each kind must have. The optional fields pass through as they are. */
const observationSchema = z.discriminatedUnion('kind', [
  kind('view', { field: z.looseObject({ lengthMm: n, widthMm: n }), camera: z.looseObject({ width: n, height: n }) }),
  kind('fault', { fault: z.enum(FAULTS) }),
  kind('hands', { present: z.boolean() }),
  kind('figures', { pieces: z.array(piece), props: z.array(z.object({ centre: point, radiusMm: n })) }),
  kind('board', { on: z.boolean() }),
  kind('motion', {
    poses: z.array(z.looseObject({ ...pose, seen: z.enum(['measured', 'followed', 'lost', 'toppled']) })),
  }),
  kind('ball', ball),
  kind('ball-so-far', ball),
  kind('aim', {}),
  kind('loose-balls', { balls: z.array(restingBall) }),
  kind('progress', {}),
  kind('end', {}),
]);

/** Looks are most of the bulk, and need few digits. */
const compact = (key: string, value: unknown): unknown =>
  key === 'look' ? (value as number[]).map((part) => Math.round(1000 * part) / 1000) : value;

export const makeObservationFile = (observations: readonly Observation[]): Uint8Array =>
  gzipSync([HEADER, ...observations].map((line) => JSON.stringify(line, compact)).join('\n'));

/** `name` is what to call the file in a refusal. */
export function parseObservationFile(bytes: Uint8Array, name: string): Observation[] {
  const [header, ...lines] = valuesIn(bytes) as [Partial<Record<keyof typeof HEADER, unknown>>?, ...unknown[]];
  const again = 'Save the observations again from the video.';
  if (header?.format !== HEADER.format) throw new Refusal(`${name} is not a whole file of observations. ${again}`);
  if (header.version !== HEADER.version)
    throw new Refusal(`${name} was written by a newer version of refn (format ${header.version}). Update refn.`);
  const damaged = lines.findIndex((line) => !observationSchema.safeParse(line).success);
  if (damaged >= 0) throw new Refusal(`${name} is damaged at observation ${damaged + 1}. ${again}`);
  return lines as Observation[];
}

function valuesIn(bytes: Uint8Array): unknown[] {
  try {
    const text = gunzipSync(bytes, { maxOutputLength: MOST_BYTES }).toString();
    return text.split('\n').map((line) => JSON.parse(line));
  } catch {
    return [];
  }
}
