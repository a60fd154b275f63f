import {
  CAMERA_SOCKET,
  type CameraMessage,
  type CameraReply,
  encodeChunk,
  type WireChunk,
} from '../../server/camera/wire.ts';
import { openSocket, type Socket } from '../socket.ts';

const RETRY_MS = 1000;
const PING_MS = 1000;
/** In pings that have no answer: when the players are told, and when the connection is given up. */
const UNANSWERED = { noticed: 2, abandoned: 8 };
/** Several seconds of video. A server that far behind is stuck, and the page must not fill its memory waiting. */
const MOST_UNSENT_BYTES = 32 * 2 ** 20;
const UNREACHABLE =
  'refn is not answering. Check that it is still running, and on a phone check the Wi-Fi. The picture will resume by itself.';

type Standing = Exclude<CameraMessage, { kind: 'ping' }>;

/** The socket that carries a page's pictures to the server. It reconnects until it is closed. */
export class Uplink {
  readonly #onTrouble: (cause: string | null) => void;
  /** The latest of each kind, which a new connection is told first. */
  readonly #standing = new Map<Standing['kind'], Standing>();
  #socket!: Socket;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #needsKey = true;
  #trouble: string | null = null;
  /** When each ping that has no answer yet was due. */
  #pings: number[] = [];
  #delayMs = 0;

  constructor(onTrouble: (cause: string | null) => void) {
    this.#onTrouble = onTrouble;
    this.#connect();
  }

  get isReady(): boolean {
    return this.#isOpen && this.#socket.bufferedAmount < MOST_UNSENT_BYTES;
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  tell(message: Standing): void {
    this.#standing.set(message.kind, message);
    if (message.kind === 'config') this.#needsKey = true;
    // A new stream clears the server's trouble, so that goes again after it.
    for (const kind of message.kind === 'config' ? (['config', 'trouble'] as const) : [message.kind])
      this.#say(this.#standing.get(kind));
  }

  /** Returns false if it could not be used, and a key frame is needed next. */
  send(chunk: WireChunk): boolean {
    this.#needsKey = !this.isReady || (this.#needsKey && !chunk.key);
    if (!this.#needsKey) this.#socket.send(encodeChunk(chunk));
    return !this.#needsKey;
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  #say(message: CameraMessage | undefined): void {
    if (message && this.#isOpen) this.#socket.send(JSON.stringify(message));
  }

  #report(cause: string | null): void {
    if (cause === this.#trouble) return;
    this.#trouble = cause;
    this.#onTrouble(cause);
  }

  #connect(): void {
    this.#socket = openSocket(CAMERA_SOCKET);
    this.#needsKey = true;
    this.#pings = [];
    this.#timer = setTimeout(() => this.#ping(), PING_MS);
    this.#socket.onopen = () => {
      this.#pings = [];
      const first = this.#standing.get('config') ?? this.#standing.get('trouble');
      if (first) this.tell(first);
    };
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => this.#retry(UNREACHABLE);
  }

  /** A connection over Wi-Fi that has gone can stay open for minutes. */
  #ping(): void {
    const unanswered = this.#pings.length;
    if (unanswered >= UNANSWERED.abandoned) return void this.#retry(UNREACHABLE);
    if (unanswered >= UNANSWERED.noticed) this.#report(UNREACHABLE);
    this.#pings.push(performance.now());
    this.#say({ kind: 'ping', delayMs: this.#delayMs });
    this.#timer = setTimeout(() => this.#ping(), PING_MS);
  }

  #receive(reply: CameraReply): void {
    if (reply.kind === 'refused') return void this.#retry(reply.error);
    this.#delayMs = performance.now() - this.#pings.shift()!;
    this.#report(reply.trouble);
  }

  #retry(cause: string): void {
    this.close();
    this.#report(cause);
    this.#timer = setTimeout(() => this.#connect(), RETRY_MS);
  }
}
