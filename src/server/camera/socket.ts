import { z } from 'zod';
import { Refusal } from '../../refusal.ts';
import type { ChunkCodec } from '../../video/chunk.ts';
import { checkSize, MAX_VIDEO_PIXELS } from '../../video/limits.ts';
import type { Context } from '../context.ts';
import { addSocket, parseMessage } from '../socket.ts';
import type { Supply } from './feed.ts';
import { CAMERA_SOCKET, type CameraMessage, type CameraReply, decodeChunk } from './wire.ts';

const ABOUT = `Supplies the live picture, from one page at a time. Send \`{kind: "config", codec, width, height}\` and then a
  binary message for each frame: one byte of flags (1: a key frame; 2: frames were lost before it), its capture time in
  microseconds as a big-endian double, and the picture as H.264 in Annex B form, VP8, VP9 or JPEG. It also takes
  \`{kind: "trouble", cause}\` and \`{kind: "ping", delayMs}\`.`;

const messageSchema: z.ZodType<CameraMessage> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('config'), codec: z.string().max(100), width: z.int().min(1), height: z.int().min(1) }),
  z.object({ kind: z.literal('trouble'), cause: z.string().max(500).nullable() }),
  z.object({ kind: z.literal('ping'), delayMs: z.number().min(0) }),
]);

/** By how a WebCodecs name begins. */
const CODECS: Record<string, ChunkCodec> = { avc1: 'h264', avc3: 'h264', vp8: 'vp8', vp09: 'vp9', jpeg: 'jpeg' };

function codecOf(name: string): ChunkCodec {
  const [, codec] = Object.entries(CODECS).find(([start]) => name.startsWith(start)) ?? [];
  if (!codec) throw new Refusal(`Pictures must come as H.264, VP8, VP9 or JPEG, not ${name}.`);
  return codec;
}

/** Takes a page's encoded frames into the feed. */
export function addCameraSocket({ app, feed }: Context): void {
  addSocket(app, { path: CAMERA_SOCKET, about: ABOUT }, (socket) => {
    let supply: Supply | undefined;
    let codec: ChunkCodec | undefined;
    socket.on('close', () => supply && feed.release(supply));
    return (data, isBinary) => {
      if (isBinary) {
        const chunk = decodeChunk(data);
        if (!chunk || !supply || !codec) throw new Refusal('A frame needs its header, and a config message before it.');
        const { key, afterLoss, micros } = chunk;
        return supply.push({ codec, data: chunk.data, key, afterLoss, time: micros / 1e6 });
      }
      const message = parseMessage(messageSchema, data);
      if (message.kind === 'ping') {
        supply?.link.noteDelay(message.delayMs);
        return socket.send(JSON.stringify({ kind: 'pong', trouble: feed.trouble } satisfies CameraReply));
      }
      if (message.kind === 'trouble') {
        supply ??= feed.claim();
        return supply.report(message.cause);
      }
      checkSize('The camera’s picture', message.width, message.height, MAX_VIDEO_PIXELS);
      codec = codecOf(message.codec);
      supply = feed.claim(supply);
    };
  });
}
