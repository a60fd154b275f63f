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
