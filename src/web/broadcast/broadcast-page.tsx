import { useEffect, useState } from 'preact/hooks';
import type { EmptyBoard } from '../../server/live/footage/empty-board.ts';
import type { GameView } from '../../server/live/messages.ts';
import { api } from '../api.ts';
import { useAwake } from '../awake.ts';
import { useTitle } from '../design/page.tsx';
import { teamStyle } from '../design/team-colours.ts';
import { FlightView } from '../flight/flight-view.tsx';
import { type Live, useLive } from '../game/live.ts';
import { Caption, LastCall } from '../game/status/last-call.tsx';
import { LiveScore } from '../game/status/live-score.tsx';
import { NoGame } from '../game/status/troubles.tsx';
import { DrawnField, linesOf } from '../game/table/field.tsx';
import { usePictures } from '../game/table/picture.tsx';
import { useDirector } from './director.ts';
import { FieldPicture } from './field-picture.tsx';
import { useReplay } from './use-replay.ts';
import './broadcast.css';

function useLivePicture(live: Live, isWanted: boolean): ImageBitmap | undefined {
  const [picture, setPicture] = useState<ImageBitmap>();
  usePictures(live, isWanted, setPicture);
  useEffect(() => () => picture?.close(), [picture]);
  return picture;
}

/** Asked for again when the game moves to another table. */
function useEmptyBoard({ id }: GameView, { scene }: Live): EmptyBoard | undefined {
  const [board, setBoard] = useState<EmptyBoard>();
  useEffect(() => {
    if (scene) api('GET /api/games/:id/empty-board', { params: { id } }).then(setBoard, () => setBoard(undefined));
  }, [id, JSON.stringify(scene?.field)]);
  return board;
}

function Broadcast({ live, game }: { live: Live; game: GameView }) {
  const { teams, state, id } = game;
  const { watch, scene } = live;
  const [call, endReplay] = useDirector(game, watch);
  const [reconstructed, reconstruct] = useState<number>();
  useEffect(() => reconstruct(undefined), [call?.id]);
  // The reconstruction is the camera's account, which the players may have overruled.
  const hasFlight = call?.camera?.hasFlight && call.by === 'camera';
  const replay = useReplay(id, call?.id, () => (hasFlight ? reconstruct(call.id) : endReplay()));
  const livePicture = useLivePicture(live, !replay);
  const board = useEmptyBoard(game, live);
  const hasPicture = livePicture && (watch?.camera ? watch.camera.hasPicture : watch?.status === 'watching');
  const shown = replay && call;

  const colours = { '--home': teamStyle(teams, 'home')['--team']!, '--away': teamStyle(teams, 'away')['--team']! };
  return (
    <main class="broadcast" style={colours}>
      <div class="stage">
        <div class="picture" hidden={!hasPicture && !shown}>
          <FieldPicture
            board={board}
            picture={replay?.picture ?? livePicture}
            camera={replay?.camera ?? scene?.camera}
            lines={linesOf(shown?.before ?? state)}
          />
        </div>
        {!hasPicture && !shown && <DrawnField {...{ teams, state }} />}
        {shown && reconstructed === shown.id && <FlightView gameId={id} entry={shown.id} onShown={endReplay} />}
        {shown && (
          <section class="replaying" aria-label="Replay" style={teamStyle(teams, shown.before.possession)}>
            {reconstructed === undefined && <h2 class="enters">Replay</h2>} <Caption call={shown} />
          </section>
        )}
        <div class="lower-third" hidden={shown !== undefined}>
          {live.isConnected ? <LastCall game={game} fades /> : <p role="alert">{live.error ?? 'Reconnecting…'}</p>}
        </div>
      </div>
      <LiveScore game={game} />
    </main>
  );
}

/** The game for a television or a stream: the field, the score, and a slow replay of each notable play. */
export default function BroadcastPage({ id }: { id: string }) {
  const live = useLive(id);
  useTitle('Broadcast');
  useAwake();
  return live.game ? <Broadcast live={live} game={live.game} /> : <NoGame live={live} />;
}
