import { Bookmark, History } from 'lucide-preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { api, fetchApi, type Reply } from '../../api.ts';
import { Button } from '../../design/button.tsx';
import { Dialog } from '../../design/dialog.tsx';
import { toast } from '../../design/toasts.tsx';
import { Frames } from '../../viewer/frames.ts';
import { Screen } from '../../viewer/screen.tsx';
import { along, Scrubber, Transport } from '../../viewer/transport.tsx';
import { usePlayer } from '../../viewer/use-player.ts';
import '../../viewer/viewer.css';
import './instant-replay.css';

type Replay = Reply<'POST /api/replays'>;

const OPENING = { isPlaying: true, speed: 1 / 4 };

function ReplayDialog({ replay, gameId, onClose }: { replay: Replay; gameId?: string; onClose: () => void }) {
  const { reel, bursts } = replay;
  const params = { replay: replay.id };
  const frames = useMemo(
    () => new Frames((frame) => fetchApi('GET /api/replays/:replay/frames/:frame', { params: { ...params, frame } })),
    [],
  );
  const player = usePlayer(frames, reel, replay.opensAt, OPENING);
  // A server that has gone holds nothing to free.
  useEffect(() => () => void api('DELETE /api/replays/:replay', { params }).catch(() => {}), []);
  const { shown, wanted } = player;
  const span = { from: reel.first, to: reel.last };

  function skip(way: -1 | 1): void {
    const burst = way > 0 ? bursts.find(({ from }) => from > wanted) : bursts.findLast(({ from }) => from < wanted);
    player.goTo(burst?.from ?? (way > 0 ? span.to : span.from));
  }

  async function keep(game: string): Promise<void> {
    const { number, isEntered } = await api('POST /api/replays/:replay/keep', {
      params,
      body: { game, frame: shown?.index ?? wanted },
    });
    toast(isEntered && number ? `Kept with play ${number}.` : 'Kept, with the next play that you enter.');
  }

  return (
    <Dialog title="Instant replay" wide onClose={onClose}>
      <section class="viewer instant-replay">
        <Screen picture={shown?.picture} size={reel} tool="pan" magnifier={false} />
        <Scrubber label="Frame" kind="of-play" {...{ span, player }}>
          {bursts.map(({ from, to }) => (
            <b
              key={from}
              class="current"
              style={{ left: along(span, from), width: along(span, span.from + to - from) }}
            />
          ))}
        </Scrubber>
        <Transport
          {...{ player, span }}
          skipsTo="movement"
          onPlay={skip}
          stamp={shown && `${(replay.endTime - shown.time).toFixed(2)} s from the end`}
        >
          {gameId !== undefined && replay.canKeep && (
            <Button icon={Bookmark} shortcut="k" onClick={() => keep(gameId)}>
              Keep with the play
            </Button>
          )}
        </Transport>
      </section>
    </Dialog>
  );
}

/** A button that replays the camera's last half minute. With `gameId`, a moment can be kept in that game. */
export function InstantReplay({ gameId }: { gameId?: string }) {
  const [replay, setReplay] = useState<Replay>();
  const open = async (): Promise<void> => setReplay(await api('POST /api/replays', { body: { game: gameId } }));
  return (
    <>
      <Button icon={History} shortcut="i" onClick={open}>
        Replay
      </Button>
      {replay && <ReplayDialog key={replay.id} {...{ replay, gameId }} onClose={() => setReplay(undefined)} />}
    </>
  );
}
