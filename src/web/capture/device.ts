// Asks the browser for a camera, as fast and as briefly exposed as it will go.
import { clamp } from '../../maths/statistics.ts';
import { Refusal } from '../../refusal.ts';
import type { CameraChoice } from './choice.ts';

/** Narrower than this, the ball is too few pixels for any frame rate to help. */
const LEAST_WIDTH_PX = 1280;
/** Wider than this costs time and adds nothing. */
const BEST_WIDTH_PX = 1920;
/** Just under each usual rate, since cameras report 59.94 and the like. */
const RATES_FPS = [200, 115, 85, 55, 45, 29];

export async function openDevice({ deviceId }: CameraChoice): Promise<MediaStream> {
  if (!navigator.mediaDevices) {
    throw new Refusal('Browsers lend a camera only to a page on their own computer. Open refn there.');
  }
  // An `ideal` rate is traded against size. Each `advanced` set is met if it can be, in order, so the rate wins.
  const advanced = [{ width: { min: LEAST_WIDTH_PX } }, ...RATES_FPS.map((min) => ({ frameRate: { min } }))];
  const wanted = { width: { ideal: BEST_WIDTH_PX }, resizeMode: { exact: 'none' }, advanced };
  const open = (device?: ConstrainDOMString): Promise<MediaStream> =>
    navigator.mediaDevices.getUserMedia({ video: { ...wanted, deviceId: device } });
  try {
    return await open(deviceId ? { exact: deviceId } : undefined);
  } catch (error) {
    throw new Refusal(CAUSES[(error as Error).name] ?? `The camera would not open: ${(error as Error).message}.`);
  }
}

export const UNPLUGGED = 'The camera is not connected. Plug it in, and refn will carry on.';
export const DENIED = 'The browser may not use the camera. Allow it in the address bar, and refn will carry on.';

const CAUSES: Readonly<Record<string, string>> = {
  NotAllowedError: DENIED,
  SecurityError: DENIED,
  NotFoundError: UNPLUGGED,
  OverconstrainedError: `${UNPLUGGED} To use another, set up the table again.`,
  NotReadableError: 'Another program has the camera. Close it, and refn will carry on.',
};

/** The image-capture controls, which the DOM's types leave out. `exposureTime` counts tenths of a millisecond. */
interface Controls {
  readonly exposureMode?: readonly string[];
  readonly exposureTime?: { readonly min: number; readonly max: number };
}

/** Returns the exposure that the camera says it has locked, or `null` if it is still automatic. */
export async function setExposure(track: MediaStreamTrack, ms: number | null): Promise<number | null> {
  const { exposureMode = [], exposureTime } = (track.getCapabilities?.() ?? {}) as Controls;
  if (!exposureTime || !exposureMode.includes('manual')) return null;
  const apply = (set: object): Promise<void> => track.applyConstraints({ advanced: [set] });
  try {
    // Some drivers ignore a time that arrives together with the mode.
    await apply({ exposureMode: ms === null ? 'continuous' : 'manual' });
    if (ms !== null) await apply({ exposureTime: clamp(10 * ms, exposureTime.min, exposureTime.max) });
  } catch {
    return null;
  }
  const settings = track.getSettings() as { exposureMode?: string; exposureTime?: number };
  return settings.exposureMode === 'manual' && settings.exposureTime ? settings.exposureTime / 10 : null;
}

export async function listCameras(): Promise<MediaDeviceInfo[]> {
  const devices = (await navigator.mediaDevices?.enumerateDevices()) ?? [];
  return devices.filter(({ kind, deviceId }) => kind === 'videoinput' && deviceId !== '');
}
