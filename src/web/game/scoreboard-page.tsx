import { useLocation } from 'preact-iso';
import { inField } from '../../rules/index.ts';
import { useTitle } from '../design/page.tsx';
import { headline, told } from './calls/headline.ts';
import { useAwake } from './device/awake.ts';
import { useLive } from './live.ts';
import { LiveScore } from './status/live-score.tsx';
import { NoGame } from './status/troubles.tsx';
import { DrawnField, linesOf } from './table/field.tsx';
import './scoreboard.css';

/** For a television or, with `?overlay`, for laying over a stream: the page is then clear but for a lower third. */
export default function ScoreboardPage({ id }: { id: string }) {
  const isOverlay = 'overlay' in useLocation().query;
  const live = useLive(id);
  useTitle('Scoreboard');
  useAwake();
  if (!live.game) return isOverlay ? <main class="scoreboard overlay" /> : <NoGame live={live} />;
  const { teams, state, calls } = live.game;
  const [call] = calls;
  const ball = linesOf(state).line === undefined ? undefined : inField(state.ballOn);
  return (
    <main class={isOverlay ? 'scoreboard overlay' : 'scoreboard'}>
      <LiveScore game={live.game} />
      {!isOverlay && <DrawnField {...{ teams, state, ball }} />}
      {call && call.rulings.length > 0 && (
        <p key={`${call.id} ${call.rulings[0]?.text}`} class="last-call enters">
          {headline(call) && <b>{headline(call)}</b>}{' '}
          <span>
            {told(call.rulings)
              .map(({ text }) => text)
              .join(' ')}
          </span>
        </p>
      )}
      {!isOverlay && !live.isConnected && <p role="alert">Reconnecting to refn…</p>}
    </main>
  );
}
