import {
  AV_CODEC_FLAG_GLOBAL_HEADER,
  AV_PIX_FMT_YUV420P,
  AVCOL_PRI_BT709,
  AVCOL_RANGE_MPEG,
  AVCOL_SPC_BT709,
  AVCOL_TRC_BT709,
  FF_ENCODER_LIBX264,
} from 'node-av/constants';
import { Codec, CodecContext, configure, must, Packet, Rational } from '../ffmpeg/ffmpeg.ts';
import { toRaw } from '../ffmpeg/filter-chain.ts';
import { evenSized } from '../ffmpeg/planes.ts';
import type { Picture } from '../frame.ts';
import { resized } from '../pictures/resize.ts';

/** Every usual frame rate, NTSC's included, is a whole number of these ticks or within 6 µs of one. */
export const TICKS_PER_SECOND = 90_000;

/** x264's settings for each use. A lower `crf` keeps more. */
const QUALITIES = {
  /** To be judged again: a faint streak must survive, so no detail is traded for looks. */
  evidence: { preset: 'superfast', crf: 10, tune: 'psnr' },
  /** To be judged again when `evidence` has lost too much. */
  lossless: { preset: 'veryfast', qp: 0 },
  /** To be watched. */
  viewing: { preset: 'veryfast', crf: 20 },
  /** To be shipped: small, at the cost of slow encoding and slower jumps. */
  bundled: { preset: 'faster', crf: 26, g: 180 },
  /** To be judged at once: each picture's packet comes straight out. */
  live: { preset: 'ultrafast', crf: 14, tune: 'zerolatency' },
} as const;
export type Quality = keyof typeof QUALITIES;

/** Half a second at 60 fps: a jump to any frame stays quick. */
const FRAMES_BETWEEN_KEYS = 30;

/** Encodes H.264 at the size of the first picture. An odd width or height gains a pixel, as H.264 needs. */
export class Encoder {
  readonly context = new CodecContext();
  readonly #packet = new Packet();
  readonly #size: { width: number; height: number };

  constructor(first: Picture, quality: Quality) {
    const codec = Codec.findEncoderByName(FF_ENCODER_LIBX264);
    const { context } = this;
    this.#size = { width: first.width, height: first.height };
    context.allocContext3(codec);
    context.width = first.width + (first.width & 1);
    context.height = first.height + (first.height & 1);
    context.pixelFormat = AV_PIX_FMT_YUV420P;
    context.colorRange = AVCOL_RANGE_MPEG;
    context.colorSpace = AVCOL_SPC_BT709;
    context.colorPrimaries = AVCOL_PRI_BT709;
    context.colorTrc = AVCOL_TRC_BT709;
    context.timeBase = new Rational(1, TICKS_PER_SECOND);
    // Only a hint, for the level that players are told to expect. Each frame has its own time.
    context.framerate = new Rational(60, 1);
    context.gopSize = FRAMES_BETWEEN_KEYS;
    context.maxBFrames = 0;
    context.threadCount = 2;
    if (quality !== 'live') context.setFlags(AV_CODEC_FLAG_GLOBAL_HEADER);
    configure(context, QUALITIES[quality]);
    must(context.open2Sync(codec), 'start the encoder');
    this.#packet.alloc();
  }

  /** Encodes a picture, or with null gives up what is held back. Each packet is valid until the next. */
  *encode(picture: Picture | null, ticks = 0): Generator<Packet, void> {
    const { context } = this;
    const raw = picture && toRaw(evenSized(resized(picture, this.#size.width, this.#size.height)), BigInt(ticks));
    must(context.sendFrameSync(raw), 'encode a frame');
    raw?.free();
    while (context.receivePacketSync(this.#packet) >= 0) yield this.#packet;
  }

  close(): void {
    this.#packet.free();
    this.context.freeContext();
  }
}
