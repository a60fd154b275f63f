import { useTitle } from '../design/page.tsx';
import { Calls } from './calls/calls.tsx';
import { usePedal } from './device/pedal.ts';
import { Controls } from './entry/controls.tsx';
import { useLive } from './live.ts';
import { LiveScore } from './status/live-score.tsx';
import { Prompt } from './status/prompt.tsx';
import { NoGame, Troubles } from './status/troubles.tsx';
import './game.css';

/** The game's buttons for a phone, with no picture and no sound. */
export default function RemotePage({ id }: { id: string }) {
  const live = useLive(id);
  const { game, watch } = live;
  useTitle('Remote');
  usePedal();
  if (!game) return <NoGame live={live} />;
  return (
    <main class="remote stack">
      <LiveScore game={game} />
      <Troubles {...{ live, game }} />
      <Prompt {...{ live, game }} />
      <Controls {...{ live, game }} />
      <Calls {...{ game, watch }} />
    </main>
  );
}
