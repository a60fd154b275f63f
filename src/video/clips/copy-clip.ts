import { AV_PIX_FMT_YUV420P, AVMEDIA_TYPE_VIDEO } from 'node-av/constants';
import { Refusal } from '../../refusal.ts';
import type { Chunk, ChunkCodec } from '../chunk.ts';
import { ChunkDecoder, CODEC_IDS } from '../ffmpeg/chunk-decoder.ts';
import { Packet } from '../ffmpeg/ffmpeg.ts';
import { turnTaker } from '../files/showings.ts';
import { clipClock, writeClipFile } from './clip-file.ts';

/** MP4 cannot hold VP8. */
export const clipExtension = (codec: ChunkCodec): string => (codec === 'vp8' ? '.webm' : '.mp4');

/**
 * Saves live chunks as they are, so the clip holds the very pictures that were judged. It starts at the first key
 * chunk of the codec last in use, and returns that chunk's time, which is 0 in the clip.
 */
export async function copyClip(path: string, all: readonly Chunk[]): Promise<number> {
  const codec = all.at(-1)?.codec;
  const same = all.slice(all.findLastIndex((chunk) => chunk.codec !== codec) + 1);
  const start = same.findIndex((chunk) => chunk.key || chunk.codec === 'jpeg');
  const chunks = start < 0 ? [] : same.slice(start);
  const size = sizeOf(chunks);
  if (!codec || !size) throw new Refusal('The camera sent no whole picture to start a clip with. Check the camera.');
  const packet = new Packet();
  const ticks = clipClock();
  const takeTurn = turnTaker();
  packet.alloc();
  await writeClipFile(
    path,
    (track) =>
      Object.assign(
        track,
        { codecType: AVMEDIA_TYPE_VIDEO, codecId: CODEC_IDS[codec], format: AV_PIX_FMT_YUV420P },
        size,
      ),
    async (write) => {
      for (const { data, key, time } of chunks) {
        packet.unref();
        packet.data = Buffer.from(data.buffer, data.byteOffset, data.length);
        packet.pts = packet.dts = BigInt(ticks(time));
        packet.isKeyframe = key || codec === 'jpeg';
        write(packet);
        await takeTurn();
      }
    },
  ).finally(() => packet.free());
  return chunks[0]!.time;
}

function sizeOf(chunks: readonly Chunk[]): { width: number; height: number } | undefined {
  const decoder = new ChunkDecoder();
  try {
    for (const chunk of chunks) for (const { width, height } of decoder.decode(chunk)) return { width, height };
    return undefined;
  } finally {
    decoder.close();
  }
}
