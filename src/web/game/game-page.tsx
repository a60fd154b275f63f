import { Menu as MenuIcon } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { inField } from '../../rules/index.ts';
import type { GameView } from '../../server/live/messages.ts';
import { useApi } from '../api.ts';
import { useCapture } from '../capture/use-capture.ts';
import { Button } from '../design/button.tsx';
import { Notice } from '../design/notice.tsx';
import { useTitle, Wordmark } from '../design/page.tsx';
import { actionsOn } from './actions.ts';
import { Calls, openQuestion } from './calls/calls.tsx';
import { useAwake } from './device/awake.ts';
import { usePedal } from './device/pedal.ts';
import { usePreferences } from './device/preferences.ts';
import { useSound } from './device/sound.ts';
import { Controls } from './entry/controls.tsx';
import { isByHand, type Live, useLive } from './live.ts';
import { Menu } from './menu.tsx';
import { LiveScore } from './status/live-score.tsx';
import { Prompt } from './status/prompt.tsx';
import { NoGame, Troubles } from './status/troubles.tsx';
import { DrawnField, linesOf } from './table/field.tsx';
import { TableView } from './table/table-view.tsx';
import './game.css';

type Props = { readonly live: Live; readonly game: GameView };

/** The table as this screen's own camera sees it, which also sends the referee its frames. */
function CapturedTable({ live, game }: Props) {
  const { stream, trouble } = useCapture(game.table);
  return (
    <TableView {...{ live, game, stream }}>
      <Troubles {...{ live, game }} extra={trouble} />
    </TableView>
  );
}

function Table({ live, game }: Props) {
  const about = useApi('GET /api/about').value;
  const { state, teams, mode, id } = game;
  const status = live.watch?.status;
  // Another machine's page is given no camera by its browser, and shows the server's pictures.
  if (status !== 'off' && mode === 'camera' && about?.serverCamera === false && isSecureContext)
    return <CapturedTable {...{ live, game }} />;
  if (status === 'starting' || status === 'watching')
    return (
      <TableView {...{ live, game }}>
        <Troubles {...{ live, game }} />
      </TableView>
    );
  const stage = state.play?.stage;
  const ball =
    (stage && 'at' in stage && stage.at) || (linesOf(state).line === undefined ? undefined : inField(state.ballOn));
  return (
    <>
      <Troubles {...{ live, game }} />
      {mode === 'camera' && status === 'off' && (
        <div class="offer">
          <p>The camera is not refereeing, so calls are by hand.</p>
          <Button onClick={() => actionsOn(game).watch({ on: true })}>Use the camera</Button>
        </div>
      )}
      {status === 'ended' && (
        <div class="offer">
          <p>That was the demo: ray-traced video, called live. Now overrule a call, or play on by hand.</p>
          <Button href="/demo">Watch again</Button>
          <Button href={`/games/${id}/review`}>Review plays</Button>
          <Button tone="primary" href="/setup">
            Use my camera
          </Button>
        </div>
      )}
      {state.next === 'final' && (
        <div class="offer">
          <p>The game is over.</p>
          <Button href={`/games/${id}/record`}>Box score</Button>
          <Button href="/">Start page</Button>
        </div>
      )}
      <DrawnField {...{ teams, state, ball }} />
    </>
  );
}

function GameScreen({ live, game }: Props) {
  const { watch, isConnected } = live;
  const actions = actionsOn(game);
  const [preferences, setPreferences] = usePreferences();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const isSoundAllowed = useSound(live, preferences);
  useTitle(`${game.teams.home.name} v ${game.teams.away.name}`);
  usePedal();
  useAwake();
  // On each connection, since a restarted server waits to be told which game the camera is for.
  useEffect(() => void (isConnected && game.state.next !== 'final' && actions.watch({ on: true })), [isConnected]);
  useEffect(
    () => void (isConnected && game.mode === 'camera' && actions.watch({ usesSetKey: preferences.setKey })),
    [isConnected, preferences.setKey],
  );

  return (
    <main class="game">
      <header>
        <Wordmark />
        <LiveScore game={game} />
        <Button tone="quiet" icon={MenuIcon} label="Menu" shortcut="?" onClick={() => setMenuOpen(true)} />
      </header>
      <div class="play">
        <Table {...{ live, game }} />
        {!isSoundAllowed && <Notice>Tap anywhere or press a key, and the browser will let refn be heard.</Notice>}
        <Prompt state={game.state} watch={watch} />
        <Controls {...{ game, watch }} isByHand={isByHand(live)} isAsking={openQuestion(game) !== undefined} />
      </div>
      <Calls game={game} notes={watch?.notes} />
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
