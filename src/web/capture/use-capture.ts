import { useEffect, useState } from 'preact/hooks';
import { Capture, type CaptureState } from './capture.ts';
import { type CameraChoice, rememberedChoice } from './choice.ts';

/** Outlives a page, so that the game's capture waits for the set-up page's to let go. */
let handedBack: Promise<void> | undefined;

/** Feeds the server from a camera for as long as the component is shown. `undefined` opens nothing. */
export function useCamera(choice: CameraChoice | undefined): CaptureState {
  const [state, setState] = useState<CaptureState>({ trouble: null });
  useEffect(() => {
    setState({ trouble: null });
    if (!choice) return;
    const capture = new Capture(choice, setState, handedBack);
    handedBack = capture.done;
    return () => capture.stop();
  }, [choice?.deviceId, choice?.exposureMs]);
  return state;
}

/** The same, with the camera that was chosen for a saved table. `undefined` opens nothing. */
export const useCapture = (table: string | undefined): CaptureState =>
  useCamera(table === undefined ? undefined : rememberedChoice(table));
