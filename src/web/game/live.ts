import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { apply, type GameState } from '../../rules/index.ts';
import type { GameView, Scene, ToScreen, WatchView } from '../../server/live/messages.ts';
import { apiUrl } from '../api.ts';
import { openSocket, type Socket } from '../socket.ts';

const RECONNECT_MS = 1000;
const TICK_MS = 200;

/** What happens once and is not kept: a sound, or a picture. */
export type Cue = Extract<ToScreen, { kind: 'whistle' | 'announce' | 'snap-run' }> | { kind: 'picture'; jpeg: Blob };

export interface Live {
  readonly game?: GameView;
  readonly watch?: WatchView;
  readonly scene?: Scene;
  readonly isConnected: boolean;
  /** This is the screen that the server has asked to open the camera. */
  readonly isFilming?: boolean;
  /** Why the server would not show this game. */
  readonly error?: string;
  readonly listeners: Set<(cue: Cue) => void>;
  /** Asks for the server's pictures, for a screen with no camera of its own. Returns what withdraws the wish. */
  wantPictures(): () => void;
  /** Says whether this screen could open a camera. */
  offerCamera(canFilm: boolean): void;
}

/** The socket of the moment, and what this screen wants of it. */
class Link {
  socket: Socket | undefined;
  readonly listeners = new Set<(cue: Cue) => void>();
  #viewers = 0;
  #canFilm = false;

  readonly wantPictures = (): (() => void) => {
    this.#viewers++;
    this.sendWishes();
    return () => {
      this.#viewers--;
      this.sendWishes();
    };
  };

  readonly offerCamera = (canFilm: boolean): void => {
    this.#canFilm = canFilm;
    this.sendWishes();
  };

  sendWishes(): void {
    if (this.socket?.readyState === WebSocket.OPEN)
      this.socket.send(JSON.stringify({ pictures: this.#viewers > 0, canFilm: this.#canFilm }));
  }
}

/** A socket is never told why it was not let in, as by a server that has restarted and now wants screens paired. */
const whyShutOut = (): Promise<string | undefined> =>
  fetch(apiUrl('GET /api/about'))
    .then(async (response) => (response.ok ? undefined : (await response.json()).error))
    .catch(() => undefined);

/** Follows a game over its socket, which reconnects for as long as the page is open. */
export function useLive(id: string): Live {
  const [shown, setShown] = useState<Omit<Live, keyof Link>>({ isConnected: false });
  const link = useMemo(() => new Link(), []);

  useEffect(() => {
    let retry: ReturnType<typeof setTimeout>;
    const show = (change: Partial<Live>): void => setShown((before) => ({ ...before, ...change }));
    function receive(message: ToScreen | Cue): void {
      if (message.kind === 'game') show({ game: message.game, isConnected: true, error: undefined });
      else if (message.kind === 'watch') show({ watch: message.watch });
      else if (message.kind === 'scene') show({ scene: message.scene });
      else if (message.kind === 'film') show({ isFilming: message.isWanted });
      else if (message.kind === 'refused') show({ error: message.error });
      else for (const listener of link.listeners) listener(message);
    }
    function connect(): void {
      link.socket = openSocket(`/api/games/${encodeURIComponent(id)}/live`);
      link.socket.onopen = () => link.sendWishes();
      link.socket.onmessage = ({ data }) =>
        receive(data instanceof Blob ? { kind: 'picture', jpeg: data } : JSON.parse(data));
      link.socket.onclose = () => {
        show({ isConnected: false });
        whyShutOut().then((error) => error && show({ error }));
        retry = setTimeout(connect, RECONNECT_MS);
      };
    }
    connect();
    return () => {
      clearTimeout(retry);
      link.socket!.onclose = link.socket!.onmessage = null;
      link.socket!.close();
      setShown({ isConnected: false });
    };
  }, [id]);

  return { ...shown, listeners: link.listeners, wantPictures: link.wantPictures, offerCamera: link.offerCamera };
}

export function useCues({ listeners }: Live, listener: (cue: Cue) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useEffect(() => {
    const hear = (cue: Cue): void => latest.current(cue);
    listeners.add(hear);
    return () => listeners.delete(hear);
  }, [listeners]);
}

/** The game's state with its clock running. The rules say whether the seconds that are passing count. */
export function useTickingState({ state, ticking }: GameView): GameState {
  const shownAt = useMemo(() => performance.now(), [ticking]);
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = ticking && setInterval(() => tick(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [ticking]);
  if (!ticking) return state;
  const later = apply(state, {
    type: ticking.event,
    seconds: ticking.seconds + (ticking.isHeld ? 0 : (performance.now() - shownAt) / 1000),
  });
  return later.ok ? { ...state, clock: later.state.quarter === state.quarter ? later.state.clock : 0 } : state;
}

/** True while a camera is calling the plays, or is about to. Otherwise their results need buttons. */
export function isRefereed({ game, watch }: Live): boolean {
  const isBlind = watch?.camera?.hasPicture === false && watch.camera.trouble !== null;
  return (watch?.status === 'starting' || watch?.status === 'watching') && !isBlind && game?.state.next !== 'final';
}

/** While the teams are being timed as they set up, and have not been seen to finish. */
export function setUpSecondsLeft({ game, watch }: Live): number | undefined {
  const isSettingUp = !watch?.phase || watch.phase === 'set-up' || watch.phase === 'dead-ball';
  return isSettingUp && game?.ticking?.event !== 'board' ? game?.setUpSecondsLeft : undefined;
}
