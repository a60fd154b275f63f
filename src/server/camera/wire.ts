// What a page sends on the camera socket: a JSON `CameraMessage` when something changes, and a binary message for
// each encoded frame. Pages import this file too.

export const CAMERA_SOCKET = '/api/camera';

export type CameraMessage =
  /** Starts a stream; a key frame follows. `codec` is a WebCodecs name, and H.264 is in Annex B form. */
  | { readonly kind: 'config'; readonly codec: string; readonly width: number; readonly height: number }
  /** Frames have stopped or cannot be trusted, with the cause for a person; `null` when all is well again. */
  | { readonly kind: 'trouble'; readonly cause: string | null }
  /** Asks for a `pong`. `delayMs` is how long the last took, which includes its wait behind the frames. */
  | { readonly kind: 'ping'; readonly delayMs: number };

export type CameraReply =
  /** With whatever the server finds wrong with the pictures. */
  { readonly kind: 'pong'; readonly trouble: string | null } | { readonly kind: 'refused'; readonly error: string };

export interface WireChunk {
  readonly key: boolean;
  /** The page dropped frames just before this one. */
  readonly afterLoss: boolean;
  /** When the camera took the frame, in microseconds on any steady clock. */
  readonly micros: number;
  readonly data: Uint8Array;
}

const KEY = 1;
const AFTER_LOSS = 2;
/** A byte of flags, then the time as a big-endian double. */
const HEADER_BYTES = 9;

export function encodeChunk({ key, afterLoss, micros, data }: WireChunk): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(HEADER_BYTES + data.length);
  bytes[0] = (key ? KEY : 0) | (afterLoss ? AFTER_LOSS : 0);
  new DataView(bytes.buffer).setFloat64(1, micros);
  bytes.set(data, HEADER_BYTES);
  return bytes;
}

export function decodeChunk(bytes: Uint8Array): WireChunk | undefined {
  if (bytes.length <= HEADER_BYTES) return undefined;
  const flags = bytes[0]!;
  const micros = new DataView(bytes.buffer, bytes.byteOffset).getFloat64(1);
  if (!Number.isFinite(micros)) return undefined;
  return { key: !!(flags & KEY), afterLoss: !!(flags & AFTER_LOSS), micros, data: bytes.subarray(HEADER_BYTES) };
}
