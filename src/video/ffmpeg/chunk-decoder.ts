import {
  AV_CODEC_ID_H264,
  AV_CODEC_ID_MJPEG,
  AV_CODEC_ID_VP8,
  AV_CODEC_ID_VP9,
  type AVCodecID,
} from 'node-av/constants';
import type { Chunk, ChunkCodec } from '../chunk.ts';
import type { Frame } from '../frame.ts';
import { Decoder } from './decoder.ts';
import { Packet } from './ffmpeg.ts';

export const CODEC_IDS: Record<ChunkCodec, AVCodecID> = {
  h264: AV_CODEC_ID_H264,
  vp8: AV_CODEC_ID_VP8,
  vp9: AV_CODEC_ID_VP9,
  jpeg: AV_CODEC_ID_MJPEG,
};

/** H.264 lets a stream ask the decoder to hold back this many frames. */
const MAX_HELD = 16;

/** Decodes a live camera's chunks, following changes of codec and size. A frame's time is its chunk's. */
export class ChunkDecoder {
  readonly #packet = new Packet();
  #open: { codec: ChunkCodec; decoder: Decoder } | undefined;
  /** The chunks sent whose frames have not come out. */
  #waiting: { ticket: number; time: number; key: boolean; afterLoss: boolean }[] = [];
  #tickets = 0;
  #index = 0;
  #needsKey = true;
  #skipped = false;
  #damaged = false;

  constructor() {
    this.#packet.alloc();
  }

  /** The frames that a chunk gives: one, or none if it is damaged or a key chunk is awaited. */
  decode(chunk: Chunk): Frame[] {
    const key = chunk.key || chunk.codec === 'jpeg';
    if (chunk.data.length === 0 || (!key && (this.#needsKey || chunk.codec !== this.#open?.codec))) {
      this.skip();
      return [];
    }
    const decoder = this.#decoderFor(chunk.codec);
    const ticket = this.#tickets++;
    this.#waiting.push({ ticket, time: chunk.time, key, afterLoss: this.#skipped || chunk.afterLoss === true });
    if (this.#waiting.length > MAX_HELD + 1) this.#waiting.splice(1, 1);
    this.#needsKey = this.#skipped = false;
    this.#packet.unref();
    this.#packet.data = Buffer.from(chunk.data.buffer, chunk.data.byteOffset, chunk.data.length);
    const frames: Frame[] = [];
    for (const decoded of decoder.decode(this.#packet, ticket)) {
      const at = this.#waiting.findIndex((each) => each.ticket === decoded.ticket);
      if (at < 0) continue;
      const { time, key, afterLoss } = this.#waiting.splice(0, at + 1)[at]!;
      // Later frames are predicted from a lost or damaged one, until the next key frame.
      this.#damaged = decoded.damaged || ((this.#damaged || at > 0) && !key);
      decoder.show();
      const frame = { ...decoder.picture(), index: this.#index++, fileTime: time, time };
      frames.push(afterLoss || at > 0 || this.#damaged ? { ...frame, afterLoss: true } : frame);
    }
    return frames;
  }

  /** Says that chunks were dropped. Nothing is decoded until a key chunk, whose frame is marked `afterLoss`. */
  skip(): void {
    this.#needsKey = true;
    this.#skipped = this.#index > 0;
  }

  close(): void {
    this.#open?.decoder.close();
    this.#open = undefined;
    this.#packet.free();
  }

  #decoderFor(codec: ChunkCodec): Decoder {
    if (this.#open?.codec !== codec) {
      const decoder = new Decoder(CODEC_IDS[codec], {
        name: "The camera's picture",
        display: { turns: [] },
        live: true,
      });
      this.#open?.decoder.close();
      this.#open = { codec, decoder };
    }
    return this.#open.decoder;
  }
}
