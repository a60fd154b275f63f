// Asks the browser for a camera, as fast as it will go.
import { Refusal } from '../../refusal.ts';
import type { CameraChoice } from './choice.ts';
import { missingSupport } from './support.ts';

/** Narrower than this, the ball is too few pixels for any frame rate to help. */
const LEAST_WIDTH_PX = 1280;
/** Wider than this costs time and adds nothing. */
const BEST_WIDTH_PX = 1920;
/** Just under each usual rate, since cameras report 59.94 and the like. */
const RATES_FPS = [200, 115, 85, 55, 45, 29];
/** The narrower picture takes under half the Wi-Fi. Safari runs at 30 fps unless it has an ideal rate. */
const PHONE = { facingMode: 'environment', width: { ideal: LEAST_WIDTH_PX }, frameRate: { ideal: 60 } };

export async function openDevice({ deviceId }: CameraChoice, isPhone: boolean): Promise<MediaStream> {
  const missing = missingSupport();
  if (missing) throw new Refusal(missing);
  // An `ideal` rate is traded against size. Each `advanced` set is met if it can be, in order, so the rate wins.
  const advanced: MediaTrackConstraintSet[] = [
    ...(isPhone ? [{ facingMode: 'environment' }] : []),
    { width: { min: LEAST_WIDTH_PX } },
    ...RATES_FPS.map((min) => ({ frameRate: { min } })),
  ];
  const video = {
    ...(isPhone ? PHONE : { width: { ideal: BEST_WIDTH_PX } }),
    ...(deviceId && { deviceId: { exact: deviceId } }),
    resizeMode: { exact: 'none' },
    advanced,
  };
  try {
    return await navigator.mediaDevices.getUserMedia({ video });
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

export async function listCameras(): Promise<MediaDeviceInfo[]> {
  const devices = (await navigator.mediaDevices?.enumerateDevices()) ?? [];
  return devices.filter(({ kind, deviceId }) => kind === 'videoinput' && deviceId !== '');
}
