import { useEffect, useRef, useState } from 'preact/hooks';
import type { Camera } from '../../calibration/camera.ts';
import { api, fetchApi } from '../api.ts';
import { Frames } from '../viewer/frames.ts';

const SLOWER = 3;
/** Of a faster camera's frames some are left out, which keeps the server's work the same. */
const MOST_FPS = 60;
/** On the deciding frame. */
const HOLD_MS = 1200;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * The frames from one to another, each at its time in slow motion. A screen that cannot draw them all leaves some out,
 * so that the replay is over before the next play.
 */
async function* slowly(from: number, to: number, fps: number): AsyncGenerator<number> {
  const [startMs, frameMs] = [performance.now(), (1000 * SLOWER) / fps];
  const stride = Math.max(1, Math.round(fps / MOST_FPS));
  for (let at = from; at < to; ) {
    yield at;
    at = Math.max(at + stride, from + Math.floor((performance.now() - startMs) / frameMs));
    await pause(startMs + (at - from) * frameMs - performance.now());
  }
  yield to;
}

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
      async function show(from: number, to: number): Promise<void> {
        for await (const at of slowly(from, to, reel.fps)) {
          const { picture } = await frames.get(at);
          if (!isCurrent) return;
          setShowing({ entry, picture, camera });
          frames.trim(at);
        }
      }
      try {
        await show(reel.first, deciding);
        await pause(HOLD_MS);
        await show(deciding, reel.last);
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
