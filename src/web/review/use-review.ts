import { useCallback, useEffect, useRef, useState } from 'preact/hooks';
import { api, type Reply } from '../api.ts';

export type Review = Reply<'GET /api/games/:id/review'>;
export type View = Reply<'GET /api/games/:id/review/view'>;
export type ReelView = NonNullable<View['reel']>;
export type Listed = Review['plays'][number];

/** While the referee works, plays appear as they are found. Otherwise only another screen can change the game. */
const POLL_MS = { working: 500, idle: 3000 };

/** A game's plays, kept up to date. `refresh` resolves once a change just made is in `review`. */
export function useReview(id: string): { review?: Review; error?: string; refresh(): Promise<Review | undefined> } {
  const [loaded, setLoaded] = useState<{ review?: Review; error?: string }>({});
  const asked = useRef(0);
  const refresh = useCallback(async () => {
    const turn = ++asked.current;
    try {
      const review = await api('GET /api/games/:id/review', { params: { id } });
      if (turn === asked.current) setLoaded({ review });
      return review;
    } catch (error) {
      setLoaded(({ review }) => ({ review, error: (error as Error).message }));
      return undefined;
    }
  }, [id]);
  useEffect(() => {
    const stage = loaded.review?.study.stage ?? 'idle';
    const timer = setTimeout(refresh, asked.current === 0 ? 0 : POLL_MS[stage === 'idle' ? 'idle' : 'working']);
    return () => clearTimeout(timer);
  }, [refresh, loaded]);
  return { ...loaded, refresh };
}

/** One play with its video and overlays. The last one stays until the next has come. */
export function useView(id: string, play: number | undefined, revision: number): { view?: View; error?: string } {
  const [loaded, setLoaded] = useState<{ view?: View; error?: string }>({});
  useEffect(() => {
    let isCurrent = true;
    api('GET /api/games/:id/review/view', { params: { id }, query: { play } }).then(
      (view) => isCurrent && setLoaded({ view }),
      (error: Error) => isCurrent && setLoaded({ error: error.message }),
    );
    return () => {
      isCurrent = false;
    };
  }, [id, play, revision]);
  return loaded;
}
