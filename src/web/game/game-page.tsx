import { Menu as MenuIcon } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameView } from '../../server/live/messages.ts';
import { useAwake } from '../awake.ts';
import { Button } from '../design/button.tsx';
import { Notice } from '../design/notice.tsx';
import { useTitle, Wordmark } from '../design/page.tsx';
import { actionsOn } from './actions.ts';
import { Calls } from './calls/calls.tsx';
import { useFilming } from './device/filming.ts';
import { usePedal } from './device/pedal.ts';
import { usePreferences } from './device/preferences.ts';
import { useSound } from './device/sound.ts';
import { Controls } from './entry/controls.tsx';
import { type Live, useLive } from './live.ts';
import { Menu } from './menu.tsx';
import { LiveScore } from './status/live-score.tsx';
import { Prompt } from './status/prompt.tsx';
import { NoGame } from './status/troubles.tsx';
import { Table } from './table/table.tsx';
import './game.css';

function GameScreen({ live, game }: { live: Live; game: GameView }) {
  const { watch, isConnected } = live;
  const [preferences, setPreferences] = usePreferences();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const isSoundAllowed = useSound(live, preferences);
  const capture = useFilming(live, game);
  const isOver = game.state.next === 'final';
  useTitle(`${game.teams.home.name} v ${game.teams.away.name}`);
  usePedal();
  useAwake();
  // On each connection, since a restarted server waits to be told which game the camera is for.
  useEffect(() => void (isConnected && !isOver && actionsOn(game).resume()), [isConnected, isOver]);

  return (
    <main class="game">
      <header>
        <Wordmark />
        <LiveScore game={game} />
        <Button tone="quiet" icon={MenuIcon} label="Menu" shortcut="?" onClick={() => setMenuOpen(true)} />
      </header>
      <div class="play">
        <Table {...{ live, game, capture }} />
        {!isSoundAllowed && <Notice>Tap anywhere or press a key, and the browser will let refn be heard.</Notice>}
        <Prompt {...{ live, game }} />
        <Controls {...{ live, game }} stream={capture.stream} />
      </div>
      <Calls {...{ game, watch }} />
      {isMenuOpen && (
        <Menu {...{ game, watch, preferences }} onChange={setPreferences} onClose={() => setMenuOpen(false)} />
      )}
    </main>
  );
}

export default function GamePage({ id }: { id: string }) {
  const live = useLive(id);
  return live.game ? <GameScreen live={live} game={live.game} /> : <NoGame live={live} />;
}
