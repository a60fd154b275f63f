import { useEffect, useState } from 'preact/hooks';
import type { AideName } from '../../house-rules/aides.ts';
import type { MatchView } from '../../house-rules/view.ts';
import { api } from '../api.ts';

/** Each coach may have a phone. This is soon enough for a card put down on one to show on the other. */
const REFRESH_MS = 1000;

/** Calls `refresh` now and then while the page is on show, and at once when a phone is woken. */
export function useRefresh(refresh: () => unknown, isWanted = true): void {
  useEffect(() => {
    if (!isWanted) return;
    const ifShown = () => document.hidden || refresh();
    const timer = setInterval(ifShown, REFRESH_MS);
    document.addEventListener('visibilitychange', ifShown);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', ifShown);
    };
  }, [isWanted]);
}

/** A match as it stands, whichever screen changed it. `latest` is the id of the match last started. */
export function useMatch(params: { aide: AideName; id: string }) {
  const [match, setMatch] = useState<MatchView>();
  const [latest, setLatest] = useState<string>();
  const [error, setError] = useState<string>();
  // A slow refresh must not replace what a later change has already shown.
  const show = (next: MatchView) => setMatch((shown) => (shown && shown.revision >= next.revision ? shown : next));
  const refresh = () =>
    api('GET /api/aides/:aide/matches/:id', { params }).then(
      (next) => {
        show(next);
        setLatest(next.latest);
        setError(undefined);
      },
      ({ message }: Error) => setError(message),
    );
  useEffect(() => void refresh(), []);
  useRefresh(refresh);
  return { match, latest, error, show };
}
