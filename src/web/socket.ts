import { encodeBatch, type Message, RELAY_SUFFIX, type RelayEvent } from '../server/relay/wire.ts';

export type Socket = Pick<WebSocket, 'readyState' | 'bufferedAmount' | 'close'> & {
  send(data: string | Uint8Array<ArrayBuffer>): void;
  onopen: ((event: Event) => void) | null;
  onmessage: ((event: MessageEvent) => void) | null;
  onclose: ((event: CloseEvent) => void) | null;
};

/** Well under the server's limit on a request. */
const BATCH_BYTES = 2 * 2 ** 20;
/** Keeps a fast camera under the server's limit on the rate of requests. */
const BETWEEN_POSTS_MS = 10;

let isRelayed = false;

/**
 * Connects to one of the server's sockets; the caller reconnects when it closes. A secure page is one under refn's own
 * certificate, where some browsers refuse a WebSocket. There, each that fails to open is followed by the other kind.
 */
export function openSocket(path: string): Socket {
  if (location.protocol !== 'https:') return new WebSocket(`ws://${location.host}${path}`);
  const socket = isRelayed ? new RelayedSocket(path) : new WebSocket(`wss://${location.host}${path}`);
  const wasRelayed = isRelayed;
  isRelayed = !wasRelayed;
  socket.addEventListener('open', () => {
    isRelayed = wasRelayed;
  });
  return socket;
}

/** A WebSocket's behaviour, over the plain requests of `server/relay`. */
class RelayedSocket extends EventTarget implements Socket {
  readyState: Socket['readyState'] = WebSocket.CONNECTING;
  bufferedAmount = 0;
  onopen: Socket['onopen'] = null;
  onmessage: Socket['onmessage'] = null;
  onclose: Socket['onclose'] = null;
  readonly #events: EventSource;
  readonly #closed = new AbortController();
  readonly #unsent: Message[] = [];
  #postTo = '';
  #isPosting = false;

  constructor(path: string) {
    super();
    this.#events = new EventSource(path + RELAY_SUFFIX);
    this.#events.onerror = () => this.close();
    const on = (name: RelayEvent, take: (data: string) => void): void =>
      this.#events.addEventListener(name, ({ data }) => take(data));
    const receive = (data: string | Blob): void => this.onmessage?.(new MessageEvent('message', { data }));
    on('text', receive);
    on('bytes', (text) => receive(new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))])));
    on('ready', (address) => {
      this.#postTo = address;
      this.readyState = WebSocket.OPEN;
      const event = new Event('open');
      this.dispatchEvent(event);
      this.onopen?.(event);
    });
  }

  send(message: string | Uint8Array): void {
    if (this.readyState !== WebSocket.OPEN) return;
    const isBinary = typeof message !== 'string';
    const data = isBinary ? message : new TextEncoder().encode(message);
    this.#unsent.push({ data, isBinary });
    this.bufferedAmount += data.length;
    if (!this.#isPosting) this.#post().catch(() => this.close());
  }

  close(): void {
    if (this.readyState === WebSocket.CLOSED) return;
    this.readyState = WebSocket.CLOSED;
    this.#events.close();
    this.#closed.abort();
    this.onclose?.(new CloseEvent('close'));
  }

  /** One request at a time keeps the messages in order. */
  async #post(): Promise<void> {
    this.#isPosting = true;
    while (this.#unsent.length > 0) {
      let [count, bytes] = [0, 0];
      while (count < this.#unsent.length && bytes < BATCH_BYTES) bytes += this.#unsent[count++]!.data.length;
      const body = encodeBatch(this.#unsent.splice(0, count));
      const headers = { 'content-type': 'application/octet-stream' };
      const { ok } = await fetch(this.#postTo, { method: 'POST', body, headers, signal: this.#closed.signal });
      if (!ok) return this.close();
      this.bufferedAmount -= bytes;
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_POSTS_MS));
    }
    this.#isPosting = false;
  }
}
