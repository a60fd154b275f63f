import { useEffect } from 'preact/hooks';
import type { GameView } from '../../../server/live/messages.ts';
import { useApi } from '../../api.ts';
import type { CaptureState } from '../../capture/capture.ts';
import { rememberedChoice } from '../../capture/choice.ts';
import { mayOpenCamera, useCamera } from '../../capture/use-capture.ts';
import type { Live } from '../live.ts';

/** Offers this screen's camera to the game, and runs it while the server asks for it. */
export function useFilming(live: Live, { table }: GameView): CaptureState {
  const canFilm = useApi('GET /api/about').value?.serverCamera === false && mayOpenCamera();
  useEffect(() => live.offerCamera(canFilm), [canFilm]);
  return useCamera(live.isFilming && live.watch?.camera ? rememberedChoice(table) : undefined, 'game');
}
