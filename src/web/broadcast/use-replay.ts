import { useEffect, useRef, useState } from 'preact/hooks';
import type { Camera } from '../../calibration/camera.ts';
import { api, fetchApi } from '../api.ts';
import { Frames } from '../viewer/frames.ts';

const SLOWER = 3;
/** A faster camera's frames are thinned to this, which keeps the server's work the same. */
const MOST_FPS = 60;
/** On the deciding frame. */
const HOLD_MS = 1200;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

interface Showing {
  readonly entry: number;
  readonly picture: ImageBitmap;
  readonly camera?: Camera;
}

/** Plays the video of a call once, slowly, and then calls `onEnd`. So does a call whose video cannot be had. */
export function useReplay(game: string, entry: number | undefined, onEnd: () => void): Showing | undefined {
  const [showing, setShowing] = useState<Showing>();
  const latest = useRef(onEnd);
  latest.current = onEnd;
  useEffect(() => {
    if (entry === undefined) return;
    let isCurrent = true;
    async function play(entry: number): Promise<void> {
      const { id: replay, reel, opensAt: deciding, camera } = await api('POST /api/replays', { body: { game, entry } });
      const frames = new Frames((frame) =>
        fetchApi('GET /api/replays/:replay/frames/:frame', { params: { replay, frame } }),
      );
      const stride = Math.max(1, Math.round(reel.fps / MOST_FPS));
      const frameMs = (1000 * SLOWER * stride) / reel.fps;
      try {
        for (let at = reel.first + ((deciding - reel.first) % stride); isCurrent && at <= reel.last; at += stride) {
          const { picture } = await frames.get(at);
          if (isCurrent) setShowing({ entry, picture, camera });
          if (at + stride <= reel.last) frames.get(at + stride);
          frames.trim(at);
          await pause(at === deciding ? HOLD_MS : frameMs);
        }
      } finally {
        await api('DELETE /api/replays/:replay', { params: { replay } });
      }
    }
    // Viewers can do nothing about a missing clip, so the broadcast only stays live.
    play(entry)
      .catch(() => {})
      .then(() => isCurrent && latest.current());
    return () => {
      isCurrent = false;
      setShowing(undefined);
    };
  }, [game, entry]);
  return showing?.entry === entry ? showing : undefined;
}
