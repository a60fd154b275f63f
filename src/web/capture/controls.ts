// A camera's exposure and focus, where the browser can set them.
import { clamp } from '../../maths/statistics.ts';

/** The image-capture controls, which the DOM's types leave out. `exposureTime` counts tenths of a millisecond. */
interface Controls {
  readonly focusMode?: readonly string[];
  readonly exposureMode?: readonly string[];
  readonly exposureTime?: { readonly min: number; readonly max: number };
}

export interface Exposure {
  readonly ms: number;
  readonly label: string;
}

const fraction = (share: number, remark = ''): Exposure => ({ ms: 1000 / share, label: `1/${share} s${remark}` });

/** The last two span one whole beat of mains light, which cancels its flicker. */
const ANY_TIME = [
  fraction(500, ': bright lamps'),
  fraction(250),
  fraction(120, ': 60 Hz mains'),
  fraction(100, ': 50 Hz mains'),
];
/** Windows counts exposure in powers of two of a second, and Chromium rounds any other time up. */
const POWERS_OF_TWO = [fraction(512, ': bright lamps'), fraction(256), fraction(128)];

const controlsOf = (track: MediaStreamTrack): Controls => (track.getCapabilities?.() ?? {}) as Controls;
const isPowerOfTwo = (tenthsOfMs: number): boolean => Number.isInteger(Math.log2(tenthsOfMs / 10_000));
const apply = (track: MediaStreamTrack, set: object): Promise<void> => track.applyConstraints({ advanced: [set] });

/** The times at which this camera can be locked. */
export function exposuresOf(track: MediaStreamTrack): Exposure[] {
  const { exposureMode, exposureTime } = controlsOf(track);
  if (!exposureTime || !exposureMode?.includes('manual')) return [];
  const { min, max } = exposureTime;
  const usual = isPowerOfTwo(min) && isPowerOfTwo(max) ? POWERS_OF_TWO : ANY_TIME;
  const within = usual.filter(({ ms }) => 10 * ms >= min && 10 * ms <= max);
  if (within.length > 0) return within;
  const ms = clamp(10 * usual[0]!.ms, min, max) / 10;
  return [{ ...fraction(Math.round(1000 / ms)), ms }];
}

export const nearestExposure = (exposures: readonly Exposure[], ms: number): Exposure | undefined =>
  exposures.toSorted((a, b) => Math.abs(a.ms - ms) - Math.abs(b.ms - ms))[0];

/** Returns the exposure that the camera says it has locked, or `null` if it is still automatic. */
export async function setExposure(track: MediaStreamTrack, ms: number | null): Promise<number | null> {
  const nearest = nearestExposure(exposuresOf(track), ms ?? 0);
  if (!nearest) return null;
  try {
    // Some drivers ignore a time that arrives together with the mode.
    await apply(track, { exposureMode: ms === null ? 'continuous' : 'manual' });
    if (ms !== null) await apply(track, { exposureTime: 10 * nearest.ms });
  } catch {
    return null;
  }
  const settings = track.getSettings() as { exposureMode?: string; exposureTime?: number };
  return settings.exposureMode === 'manual' && settings.exposureTime ? settings.exposureTime / 10 : null;
}

/** Autofocus hunts whenever a hand comes in, and Chromium on Linux turns it on each time a camera is opened. */
export async function holdFocus(track: MediaStreamTrack): Promise<void> {
  if (controlsOf(track).focusMode?.includes('manual')) await apply(track, { focusMode: 'manual' }).catch(() => {});
}

/** A webcam keeps its settings, and would be dark in the next video call. A closing page has time for one request. */
export async function handBack(track: MediaStreamTrack): Promise<void> {
  const controls = controlsOf(track);
  const modes = (['exposureMode', 'focusMode'] as const).filter((mode) => controls[mode]?.includes('continuous'));
  if (modes.length > 0)
    await apply(track, Object.fromEntries(modes.map((mode) => [mode, 'continuous']))).catch(() => {});
}
