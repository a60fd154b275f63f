import { useEffect, useState } from 'preact/hooks';
import { api } from '../api.ts';
import { useAwake } from '../awake.ts';
import { Capture, type CaptureState, type Role } from './capture.ts';
import type { CameraChoice } from './choice.ts';

/** A server that has restarted listens for no phone until it is asked again. */
const ASK_FOR_PHONE_MS = 5000;

/** Outlives a page, so that the game's capture waits for the set-up page's to let go. */
let handedBack: Promise<void> | undefined;

/**
 * Feeds the server from a camera, or lets a phone do so, for as long as the component is shown. `undefined` opens
 * nothing.
 */
export function useCamera(choice: CameraChoice | undefined, role: Role = 'aiming'): CaptureState {
  const [state, setState] = useState<CaptureState>({ trouble: null });
  useAwake(choice !== undefined);
  useEffect(() => {
    setState({ trouble: null });
    if (!choice) return;
    if (choice.isPhone) return listenForPhone((trouble) => setState({ trouble }));
    const capture = new Capture(choice, role, setState, handedBack);
    handedBack = capture.done;
    return () => capture.stop();
  }, [choice?.isPhone, choice?.deviceId, choice?.exposureMs]);
  return state;
}

function listenForPhone(onTrouble: (cause: string | null) => void): () => void {
  const ask = (): Promise<void> =>
    api('POST /api/phones').then(
      () => onTrouble(null),
      (error: Error) => onTrouble(error.message),
    );
  const timer = setInterval(ask, ASK_FOR_PHONE_MS);
  ask();
  return () => clearInterval(timer);
}

/** A secure page away from the server is a paired phone's, which is a camera only on the page made for that. */
export const mayOpenCamera = (): boolean => isSecureContext && location.protocol === 'http:';
