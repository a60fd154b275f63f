import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { Refusal } from '../refusal.ts';
import { measurements } from './measurements.ts';

const preset = z.object({ id: z.string(), label: z.string(), lengthMm: measurements.shape.lengthMm });

/** A usual size of board, for those with no tape to hand. The picture gives the field's width. */
export type Preset = z.infer<typeof preset>;

export function presets(): Preset[] {
  const text = readFileSync(new URL('../../calibration/presets.json', import.meta.url), 'utf8');
  return z.array(preset).parse(JSON.parse(text));
}

export function presetNamed(id: string): Preset {
  const all = presets();
  const found = all.find((each) => each.id === id);
  if (!found)
    throw new Refusal(`There is no board preset "${id}"; choose from ${all.map((each) => each.id).join(', ')}.`);
  return found;
}
