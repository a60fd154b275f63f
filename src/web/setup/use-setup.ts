import { useEffect, useRef, useState } from 'preact/hooks';
import type { Measurements } from '../../calibration/measurements.ts';
import type { Pixel } from '../../calibration/units.ts';
import { type Found, type News, type Order, SETUP_SOCKET, type View } from '../../server/setup/messages.ts';
import type { TestThrow } from '../../server/setup/test-throws.ts';
import { toast } from '../design/toasts.tsx';
import { openSocket, type Socket } from '../socket.ts';

/** What the page is asking for. A new `look` has the board pictured again. */
export interface Wanted {
  readonly measurements: Measurements | undefined;
  readonly corners: readonly Pixel[] | undefined;
  readonly look: number;
  readonly previews: boolean;
  readonly throws: boolean;
}

export type Search =
  | { readonly state: 'waiting' | 'looking' }
  | { readonly state: 'found'; readonly found: Found }
  | { readonly state: 'failed'; readonly cause: string; readonly needsCorners: boolean };

export interface Setup {
  readonly trouble: string | null;
  readonly search: Search;
  readonly throws: readonly TestThrow[];
  readonly view?: View;
  /** The address of the latest picture, when previews are wanted. */
  readonly preview?: string;
  readonly savedAs?: string;
}

const RETRY_MS = 1000;
/** Long enough to finish typing a number. */
const TYPING_MS = 600;
const UNREACHABLE = 'refn is not answering. Check that it is still running.';

/** The server's side of set-up. After a lost connection it asks for everything again. */
export function useSetup(wanted: Wanted): Setup & { save(name: string, isBare: boolean): void } {
  const [setup, setSetup] = useState<Setup>({ trouble: null, search: { state: 'waiting' }, throws: [] });
  const [socket, setSocket] = useState<Socket>();
  const [tries, setTries] = useState(0);
  const latestFind = useRef(0);
  const change = (part: Partial<Setup>): void => setSetup((before) => ({ ...before, ...part }));
  const send = (order: Order): void => socket?.send(JSON.stringify(order));

  useEffect(() => {
    const opening = openSocket(SETUP_SOCKET);
    let [retry, cause] = [0, UNREACHABLE];
    opening.onopen = () => setSocket(opening);
    opening.onmessage = ({ data }) => {
      if (data instanceof Blob) return change({ preview: URL.createObjectURL(data) });
      const news: News = JSON.parse(data);
      if (news.kind === 'refused') cause = news.error;
      if (news.kind === 'problem' || news.kind === 'refused') toast(news.error, 'problem');
      if (!('id' in news) || news.id === latestFind.current) setSetup((before) => afterNews(before, news));
    };
    opening.onclose = () => {
      setSocket(undefined);
      change({ trouble: cause });
      retry = window.setTimeout(() => setTries(tries + 1), RETRY_MS);
    };
    return () => {
      clearTimeout(retry);
      opening.onclose = null;
      opening.close();
    };
  }, [tries]);

  useEffect(() => () => URL.revokeObjectURL(setup.preview ?? ''), [setup.preview]);
  useEffect(() => send({ kind: 'previews', wanted: wanted.previews }), [socket, wanted.previews]);
  useEffect(() => send({ kind: 'throws', wanted: wanted.throws }), [socket, wanted.throws]);
  useEffect(() => void (wanted.throws && change({ throws: [] })), [wanted.throws]);
  useEffect(() => {
    const { measurements, corners, look } = wanted;
    const id = ++latestFind.current;
    change({ search: { state: measurements && socket ? 'looking' : 'waiting' } });
    if (!measurements) return;
    const pause = setTimeout(
      () => send({ kind: 'find', id, look, measurements, corners: corners?.slice() }),
      TYPING_MS,
    );
    return () => clearTimeout(pause);
  }, [socket, JSON.stringify([wanted.measurements, wanted.corners, wanted.look])]);

  return { ...setup, save: (name, isBare) => send({ kind: 'save', name, isBare }) };
}

function afterNews(setup: Setup, news: News): Setup {
  switch (news.kind) {
    case 'trouble':
      return { ...setup, trouble: news.cause };
    case 'view':
      return { ...setup, view: news.view };
    case 'found':
      return { ...setup, search: { state: 'found', found: news.found } };
    case 'not-found':
      return { ...setup, search: { state: 'failed', cause: news.cause, needsCorners: news.needsCorners } };
    case 'throw':
      return { ...setup, throws: [...setup.throws, news.thrown] };
    case 'saved':
      return { ...setup, savedAs: news.name };
    default:
      return setup;
  }
}
