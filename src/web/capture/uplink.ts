import { CAMERA_SOCKET, type CameraMessage, encodeChunk, type WireChunk } from '../../server/camera/wire.ts';
import { socketUrl } from '../api.ts';

const RETRY_MS = 1000;
/** Several seconds of video. A server that far behind is stuck, and the page must not fill its memory waiting. */
const MOST_UNSENT_BYTES = 32 * 2 ** 20;
const UNREACHABLE = 'refn is not answering. Check that it is still running; the picture will resume by itself.';

/** The socket that carries a page's pictures to the server. It reconnects until it is closed. */
export class Uplink {
  readonly #onTrouble: (cause: string | null) => void;
  /** The latest of each kind, which a new connection is told first. */
  readonly #standing = new Map<CameraMessage['kind'], CameraMessage>();
  #socket!: WebSocket;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #needsKey = true;

  constructor(onTrouble: (cause: string | null) => void) {
    this.#onTrouble = onTrouble;
    this.#connect();
  }

  get isReady(): boolean {
    return this.#socket.readyState === WebSocket.OPEN && this.#socket.bufferedAmount < MOST_UNSENT_BYTES;
  }

  tell(message: CameraMessage): void {
    this.#standing.set(message.kind, message);
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    // A new stream clears the server's trouble, so that goes again after it.
    for (const kind of message.kind === 'config' ? (['config', 'trouble'] as const) : [message.kind]) {
      const standing = this.#standing.get(kind);
      if (standing) this.#socket.send(JSON.stringify(standing));
    }
  }

  /** Returns false if it could not be used, and a key frame is needed next. */
  send(chunk: WireChunk): boolean {
    this.#needsKey = !this.isReady || (this.#needsKey && !chunk.key);
    if (!this.#needsKey) this.#socket.send(encodeChunk(chunk));
    return !this.#needsKey;
  }

  close(): void {
    clearTimeout(this.#retry);
    this.#socket.onclose = null;
    this.#socket.close();
  }

  #connect(): void {
    let refusal: string | undefined;
    const socket = new WebSocket(socketUrl(CAMERA_SOCKET));
    this.#socket = socket;
    this.#needsKey = true;
    socket.onopen = () => {
      const first = this.#standing.get('config') ?? this.#standing.get('trouble');
      if (first) this.tell(first);
      // A refusal comes within this time, so waiting keeps the notice from blinking on each retry.
      this.#retry = setTimeout(() => this.#onTrouble(null), RETRY_MS / 2);
    };
    socket.onmessage = ({ data }) => {
      refusal = JSON.parse(data).error;
    };
    socket.onclose = () => {
      clearTimeout(this.#retry);
      this.#onTrouble(refusal ?? UNREACHABLE);
      this.#retry = setTimeout(() => this.#connect(), RETRY_MS);
    };
  }
}
