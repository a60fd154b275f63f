import { z } from 'zod';
import { Refusal } from '../refusal.ts';

const between = (what: string, least: number, most: number): z.ZodNumber => {
  const error = `${what} must be from ${least} to ${most} mm; a length in inches needs its unit, as in 27.2in.`;
  return z.number({ error }).min(least, { error }).max(most, { error });
};

/** What a tape measure tells about a table. The ranges are generous: they are there to catch a wrong unit. */
export const measurements = z.object({
  /** Between the middles of the goal lines. */
  lengthMm: between("The field's length", 200, 3000),
  /** Between the inner edges of the sidelines. Without it, the picture's proportions give it. */
  widthMm: between("The field's width", 100, 2000).optional(),
  /** From the surface to the lens. */
  cameraHeightMm: between("The camera's height", 200, 5000).optional(),
  goalWidthMm: between("The goal's width", 25, 400).optional(),
  crossbarMm: between("The crossbar's height", 10, 190).optional(),
});

export type Measurements = z.infer<typeof measurements>;

export function checkMeasurements(given: unknown): Measurements {
  const { data, error } = measurements.safeParse(given);
  if (!data) throw new Refusal(error.issues[0]!.message);
  return data;
}

export const MM_PER_INCH = 25.4;

const MM_PER: Readonly<Record<string, number>> = {
  mm: 1,
  cm: 10,
  m: 1000,
  in: MM_PER_INCH,
  '"': MM_PER_INCH,
  ft: 304.8,
};
const LENGTH = /^(\d+\.?\d*|\.\d+)(?:[ -](\d+)\/([1-9]\d*))? ?(mm|cm|m|in|"|ft)?$/;

/** Reads `690`, `69cm`, `27.2in` or a tape's `27 3/16"` as millimetres. Undefined if it is none of those. */
export function parseLength(text: string, unit: 'mm' | 'in' = 'mm'): number | undefined {
  const [, whole, over = 0, under = 1, named = unit] = LENGTH.exec(text.trim().toLowerCase()) ?? [];
  return whole === undefined ? undefined : (Number(whole) + Number(over) / Number(under)) * MM_PER[named]!;
}
