// A socket's messages over plain requests, since iPhones are reported to refuse a WebSocket under a certificate that
// the user has accepted by hand. The page reads server-sent events at the socket's path plus `RELAY_SUFFIX`, and posts
// its messages, one batch at a time, to the address that the first event gives. Pages import this file too.

export const RELAY_SUFFIX = '/relay';

/** `ready` holds the address to post to, and `bytes` is in base 64. */
export type RelayEvent = 'ready' | 'text' | 'bytes';

export interface Message {
  readonly data: Uint8Array;
  readonly isBinary: boolean;
}

/** A byte that is 1 for a binary message, then its length as a big-endian 32-bit number. */
const HEADER_BYTES = 5;

export function encodeBatch(messages: readonly Message[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(messages.reduce((sum, { data }) => sum + HEADER_BYTES + data.length, 0));
  const view = new DataView(bytes.buffer);
  let at = 0;
  for (const { data, isBinary } of messages) {
    view.setUint8(at, isBinary ? 1 : 0);
    view.setUint32(at + 1, data.length);
    bytes.set(data, at + HEADER_BYTES);
    at += HEADER_BYTES + data.length;
  }
  return bytes;
}

/** Stops at a message that is cut short. */
export function* decodeBatch(bytes: Uint8Array): Generator<Message> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; at + HEADER_BYTES <= bytes.length; ) {
    const end = at + HEADER_BYTES + view.getUint32(at + 1);
    if (end > bytes.length) return;
    yield { data: bytes.subarray(at + HEADER_BYTES, end), isBinary: bytes[at] === 1 };
    at = end;
  }
}
