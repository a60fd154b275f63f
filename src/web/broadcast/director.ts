// What the broadcast shows, and when. Nobody operates it.
import { useEffect, useState } from 'preact/hooks';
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
 * board comes on. A changed call is replayed afresh.
 */
export function useDirector(game: GameView, watch: WatchView | undefined): [CallView | undefined, () => void] {
  const [latest] = game.calls;
  const wanted = useIsNews(game) && latest && isNotable(latest) ? keyOf(latest) : undefined;
  const [showing, show] = useState<string>();
  const isLive = watch?.phase === 'board-on';
  useEffect(() => {
    const timer = wanted ? setTimeout(show, BEFORE_REPLAY_MS, wanted) : undefined;
    return () => clearTimeout(timer);
  }, [wanted]);
  const call = isLive ? undefined : game.calls.find((each) => keyOf(each) === showing);
  useEffect(() => void (call || show(undefined)), [call, showing]);
  return [call, () => show(undefined)];
}
