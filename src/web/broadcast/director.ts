// What the broadcast shows, and when. Nobody operates it.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { RulingKind } from '../../rules/index.ts';
import type { CallView, GameView, WatchView } from '../../server/live/messages.ts';
import { keyOf, useIsNews } from '../game/status/last-call.tsx';

/** Viewers see the play end and the score change, and a quick overrule comes in time to be the only call replayed. */
const BEFORE_REPLAY_MS = 1500;

const NOTABLE: readonly RulingKind[] = [
  'touchdown',
  'safety',
  'field-goal',
  'field-goal-missed',
  'try-good',
  'try-failed',
  'interception',
  'complete',
  'first-down',
  'turnover-on-downs',
  'sack',
  'fumble',
  'blocked',
  'penalty',
];

/** Only a call that the camera saw has a moment to replay. A question waits for its answer. */
const isNotable = ({ camera, question, rulings, isOverruled }: CallView): boolean =>
  camera !== undefined &&
  question === undefined &&
  rulings.length > 0 &&
  (isOverruled || camera.doubt !== null || rulings.some(({ kind }) => NOTABLE.includes(kind)));

/**
 * The call to replay now, and what ends its replay. It is dropped at once if the call is changed or undone, or if the
 * board comes on. A changed call is replayed afresh, and a catch whose replay was cut short by the run comes after that.
 */
export function useDirector(game: GameView, watch: WatchView | undefined): [CallView | undefined, () => void] {
  const [latest] = game.calls;
  const news = useIsNews(game) && latest && keyOf(latest);
  const [showing, show] = useState<string>();
  const finished = useRef<string>(undefined);
  useEffect(() => {
    const notable = news && game.calls.find((call) => call.play === latest.play && isNotable(call));
    const isDue = notable && (notable === latest || keyOf(notable) !== finished.current);
    const timer = isDue ? setTimeout(show, BEFORE_REPLAY_MS, keyOf(notable)) : undefined;
    return () => clearTimeout(timer);
  }, [news]);
  const call = watch?.phase === 'board-on' ? undefined : game.calls.find((each) => keyOf(each) === showing);
  useEffect(() => void (call || show(undefined)), [call, showing]);
  function finish(): void {
    finished.current = showing;
    show(undefined);
  }
  return [call, finish];
}
