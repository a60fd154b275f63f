import { useLocation } from 'preact-iso';
import { useAwake } from '../awake.ts';
import { useTitle } from '../design/page.tsx';
import { useLive } from './live.ts';
import { LastCall } from './status/last-call.tsx';
import { LiveScore } from './status/live-score.tsx';
import { NoGame } from './status/troubles.tsx';
import { DrawnField } from './table/field.tsx';
import './scoreboard.css';

/** For a television or, with `?overlay`, for laying over a stream: the page is then clear but for a lower third. */
export default function ScoreboardPage({ id }: { id: string }) {
  const isOverlay = 'overlay' in useLocation().query;
  const live = useLive(id);
  useTitle('Scoreboard');
  useAwake();
  if (!live.game) return isOverlay ? <main class="scoreboard overlay" /> : <NoGame live={live} />;
  const { teams, state } = live.game;
  return (
    <main class={isOverlay ? 'scoreboard overlay' : 'scoreboard'}>
      <LiveScore game={live.game} />
      {!isOverlay && <DrawnField {...{ teams, state }} />}
      <LastCall game={live.game} fades={isOverlay} />
      {!isOverlay && !live.isConnected && <p role="alert">{live.error ?? 'Reconnecting to refn…'}</p>}
    </main>
  );
}
