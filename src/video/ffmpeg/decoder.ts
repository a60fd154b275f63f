import {
  AV_FRAME_FLAG_CORRUPT,
  AV_FRAME_FLAG_INTERLACED,
  AV_NOPTS_VALUE,
  type AVCodecID,
  AVERROR_EOF,
} from 'node-av/constants';
import { Refusal } from '../../refusal.ts';
import type { Picture } from '../frame.ts';
import { MAX_VIDEO_PIXELS } from '../limits.ts';
import { Converter, type Orientation } from './converter.ts';
import {
  avGetCodecName,
  Codec,
  CodecContext,
  type CodecParameters,
  configure,
  must,
  NEEDS_MORE,
  type Packet,
  Frame as RawFrame,
} from './ffmpeg.ts';

/** A frame that has come out of the decoder. */
export interface Decoded {
  /** The ticket of the packet that it came from. */
  readonly ticket: number;
  readonly key: boolean;
  readonly damaged: boolean;
  readonly interlaced: boolean;
}

/** Each thread works a frame ahead of the caller, whose pace is uneven. Past four, they only cost memory. */
const THREADS = 4;
/** These patch over damage and flag the frame. The others patch it silently, so they are told to drop the frame. */
const FLAGS_DAMAGE = new Set(['h264', 'mpeg1video', 'mpeg2video', 'mpeg4']);
/** Each decoding thread can hold back one error. More in a row than this means that nothing is coming. */
const MAX_FAILURES = 64;

interface Options {
  readonly name: string;
  readonly display: Orientation;
  /** Give each picture as soon as its packet is in, rather than decode ahead. */
  readonly live?: boolean;
}

/**
 * Packets in, pictures out. The calls are synchronous on purpose: FFmpeg's own threads do the work while the caller
 * does its, and a trip through Node's thread pool costs about as much as decoding a small frame.
 */
export class Decoder {
  readonly #context = new CodecContext();
  readonly #converter: Converter;
  #raw = new RawFrame();
  #spare = new RawFrame();
  #picture: Picture | undefined;

  constructor(source: CodecParameters | AVCodecID, { name, display, live }: Options) {
    const id = typeof source === 'number' ? source : source.codecId;
    const codecName = avGetCodecName(id) ?? 'unknown';
    const codec = Codec.findDecoder(id);
    this.#context.allocContext3(codec);
    if (typeof source !== 'number') must(this.#context.parametersToContext(source), 'set up the decoder');
    this.#context.threadCount = live ? 1 : THREADS;
    configure(this.#context, {
      max_pixels: MAX_VIDEO_PIXELS,
      err_detect: FLAGS_DAMAGE.has(codecName) ? 'crccheck' : 'explode',
    });
    if (!codec || this.#context.open2Sync(codec) < 0) {
      this.#context.freeContext();
      throw new Refusal(`${name} holds video (${codecName}) that cannot be decoded. Save it as H.264 in MP4.`);
    }
    this.#converter = new Converter(display, name);
    this.#raw.alloc();
    this.#spare.alloc();
  }

  /** Decodes a packet, or with null gives up what is held back. A packet that cannot be decoded yields nothing. */
  *decode(packet: Packet | null, ticket = 0): Generator<Decoded, void> {
    // FFmpeg carries a packet's time through reordering to its frame, so a ticket in its place names the packet.
    if (packet) [packet.pts, packet.dts] = [BigInt(ticket), AV_NOPTS_VALUE];
    this.#context.sendPacketSync(packet);
    for (let failures = 0; failures < MAX_FAILURES; ) {
      const raw = this.#spare;
      const status = this.#context.receiveFrameSync(raw);
      if (status === NEEDS_MORE || status === AVERROR_EOF) return;
      if (status < 0) failures++;
      else
        yield {
          ticket: Number(raw.pts),
          key: raw.keyFrame === 1,
          damaged: raw.decodeErrorFlags !== 0 || raw.hasFlags(AV_FRAME_FLAG_CORRUPT),
          interlaced: raw.hasFlags(AV_FRAME_FLAG_INTERLACED),
        };
    }
  }

  /** Puts the frame that just came out on show, in place of the one before. */
  show(): void {
    [this.#raw, this.#spare] = [this.#spare, this.#raw];
    this.#picture = undefined;
  }

  /** Copies out the frame on show. Frames that are only passed over are never copied. */
  picture(): Picture {
    this.#picture ??= this.#converter.convert(this.#raw);
    return this.#picture;
  }

  /** The frame on show, in memory that the next one to be lent will take over. */
  lend(): Picture {
    return this.#picture ?? this.#converter.convert(this.#raw, true);
  }

  close(): void {
    this.#converter.close();
    this.#raw.free();
    this.#spare.free();
    this.#context.freeContext();
  }
}
