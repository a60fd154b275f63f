import { z } from 'zod';
import { Refusal } from '../refusal.ts';

/** These are generous: they are there to catch a wrong unit. */
export const RANGES_MM = {
  lengthMm: [200, 3000],
  widthMm: [100, 2000],
  cameraHeightMm: [200, 5000],
  goalWidthMm: [25, 400],
  crossbarMm: [10, 190],
} as const;

const between = (what: string, [least, most]: readonly [number, number]): z.ZodNumber => {
  const error = `${what} must be from ${least} to ${most} mm; a length in inches needs its unit, as in 27.2in.`;
  return z.number({ error }).min(least, { error }).max(most, { error });
};

/** What a tape measure tells about a table. */
export const measurements = z.object({
  /** Between the middles of the goal lines. */
  lengthMm: between("The field's length", RANGES_MM.lengthMm),
  /** Between the inner edges of the sidelines. Without it, the picture's proportions give it. */
  widthMm: between("The field's width", RANGES_MM.widthMm).optional(),
  /** From the surface to the lens. */
  cameraHeightMm: between("The camera's height", RANGES_MM.cameraHeightMm).optional(),
  goalWidthMm: between("The goal's width", RANGES_MM.goalWidthMm).optional(),
  crossbarMm: between("The crossbar's height", RANGES_MM.crossbarMm).optional(),
});

export type Measurements = z.infer<typeof measurements>;

export function checkMeasurements(given: unknown): Measurements {
  const { data, error } = measurements.safeParse(given);
  if (!data) throw new Refusal(error.issues[0]!.message);
  return data;
}
