// A camera's exposure and white balance scale red, green and blue, each by its own gain. Pictures are luma (y) and
// two colour differences (u, v) in limited range, so undoing the gains is one 3 by 3 matrix on those.
import { clamp, median } from '../../maths/statistics.ts';
import { recolour } from './cells.ts';
import type { Glance, Mask } from './grid.ts';

/** How much brighter each channel is than in the picture of the empty board. */
export interface Light {
  readonly red: number;
  readonly green: number;
  readonly blue: number;
}

export const AS_CALIBRATED: Light = { red: 1, green: 1, blue: 1 };

/** Rec. 601. The little by which Rec. 709 differs does not matter to gains so near each other. */
const LUMA = { red: 0.299, green: 0.587, blue: 0.114 };
const RED_PER_V = 1.371;
const BLUE_PER_U = 1.732;

/** A prime, so that the sampled cells do not fall in columns. */
const SAMPLE_STEP = 131;
/** A channel darker than this is mostly noise. */
const DIMMEST = 12;
const FEWEST_SAMPLES = 20;
const NEGLIGIBLE_GAIN = 0.012;
const GAIN = { least: 0.2, most: 3 };

export const brightnessOf = ({ red, green, blue }: Light): number =>
  LUMA.red * red + LUMA.green * green + LUMA.blue * blue;

/** Darker in every colour than can be made up for. */
export const isDark = ({ red, green, blue }: Light): boolean => Math.max(red, green, blue) <= GAIN.least;

function toRgb(y: number, u: number, v: number): [number, number, number] {
  const [red, blue] = [y + RED_PER_V * v, y + BLUE_PER_U * u];
  return [red, (y - LUMA.red * red - LUMA.blue * blue) / LUMA.green, blue];
}

/** The light on the cells that are not `covered`. Medians pass over the shadows and the things not yet noticed. */
export function lightOn(now: Glance, empty: Glance, covered?: Mask): Light | undefined {
  const ratios: [number[], number[], number[]] = [[], [], []];
  for (let cell = 0; cell < now.y.length; cell += SAMPLE_STEP) {
    if (covered?.[cell]) continue;
    const seen = toRgb(now.y[cell]!, now.u[cell]!, now.v[cell]!);
    const known = toRgb(empty.y[cell]!, empty.u[cell]!, empty.v[cell]!);
    for (let k = 0; k < 3; k++) if (known[k]! > DIMMEST) ratios[k]!.push(seen[k]! / known[k]!);
  }
  const gains = ratios.map((all) =>
    all.length < FEWEST_SAMPLES ? undefined : clamp(median(all), GAIN.least, GAIN.most),
  );
  const any = gains[1] ?? gains[0] ?? gains[2];
  return any === undefined ? undefined : { red: gains[0] ?? any, green: gains[1] ?? any, blue: gains[2] ?? any };
}

/** Row by row, the matrix that takes (y, u, v) seen in `light` to what the calibration's light would have shown. */
export function undoing(light: Light): number[] {
  const columns = [toRgb(1, 0, 0), toRgb(0, 1, 0), toRgb(0, 0, 1)].map(([r, g, b]) => {
    const [red, green, blue] = [r / light.red, g / light.green, b / light.blue];
    const y = brightnessOf({ red, green, blue });
    return [y, (blue - y) / BLUE_PER_U, (red - y) / RED_PER_V];
  });
  return [0, 1, 2].flatMap((row) => columns.map((column) => column[row]!));
}

/** Takes `light` out of a glance, in place. */
export function relight(glance: Glance, light: Light): void {
  if (Object.values(light).some((gain) => Math.abs(gain - 1) >= NEGLIGIBLE_GAIN)) recolour(glance, undoing(light));
}
