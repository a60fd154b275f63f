import { Refusal } from '../../refusal.ts';
import type { WireChunk } from '../../server/camera/wire.ts';

/** A ball a few pixels wide is the first thing that an encoder short of bits throws away. See docs/camera.md. */
const BITS_PER_PIXEL = 0.2;
/** A play's clip can start, and a loss can heal, only at a key frame. */
const KEY_EVERY_MICROS = 1e6;
/** An encoder this many frames behind is not keeping up. */
const MOST_QUEUED = 12;
/** H.264 High, then Baseline, at level 5.2 (1080p at 240 fps): most machines encode it in hardware. */
const CODECS = ['avc1.640034', 'avc1.42e034', 'vp8', 'vp09.00.51.08'];

/** Firefox can claim a codec and then fail on its first frame. */
const failed = new Set<string>();

export interface Format {
  readonly width: number;
  readonly height: number;
  readonly fps: number;
}

export async function configFor({ width, height, fps }: Format): Promise<VideoEncoderConfig> {
  const bitrate = Math.round(BITS_PER_PIXEL * width * height * fps);
  for (const codec of CODECS.filter((codec) => !failed.has(codec))) {
    const config: VideoEncoderConfig = {
      ...{ codec, width, height, bitrate, framerate: fps, latencyMode: 'realtime' },
      ...(codec.startsWith('avc1') && { avc: { format: 'annexb' } }),
    };
    if ((await VideoEncoder.isConfigSupported(config)).supported) return config;
  }
  throw new Refusal(
    'This browser cannot encode the camera’s picture. Use Chrome or Edge, or start refn with --camera.',
  );
}

/** Encodes frames with their capture times, and marks the first chunk after any that were dropped. */
export class Encoder {
  readonly #encoder: VideoEncoder;
  /** The times of the frames inside the encoder, and whether each follows a loss. */
  #pending: { micros: number; afterLoss: boolean }[] = [];
  #lastKeyMicros = Number.NEGATIVE_INFINITY;
  #dropped = false;

  /** A codec that fails before its first chunk is not chosen again. */
  constructor(
    config: VideoEncoderConfig,
    onChunk: (chunk: WireChunk) => void,
    onError: (error: Error, wasFirst: boolean) => void,
  ) {
    let isFirst = true;
    const error = (cause: Error): void => {
      if (isFirst) failed.add(config.codec);
      onError(cause, isFirst);
    };
    const output = (chunk: EncodedVideoChunk): void => {
      isFirst = false;
      // An encoder in real-time mode may skip frames of its own accord.
      const done = this.#pending.splice(0, this.#pending.findIndex(({ micros }) => micros === chunk.timestamp) + 1);
      const afterLoss = done.length > 1 || done.some((each) => each.afterLoss);
      const data = new Uint8Array(chunk.byteLength);
      chunk.copyTo(data);
      onChunk({ key: chunk.type === 'key', afterLoss, micros: chunk.timestamp, data });
    };
    this.#encoder = new VideoEncoder({ output, error });
    this.#encoder.configure(config);
  }

  encode(frame: VideoFrame): void {
    if (this.#encoder.state !== 'configured' || this.#encoder.encodeQueueSize > MOST_QUEUED) {
      this.#dropped = true;
      return;
    }
    const keyFrame = Math.abs(frame.timestamp - this.#lastKeyMicros) >= KEY_EVERY_MICROS;
    if (keyFrame) this.#lastKeyMicros = frame.timestamp;
    this.#pending.push({ micros: frame.timestamp, afterLoss: this.#dropped });
    this.#dropped = false;
    this.#encoder.encode(frame, { keyFrame });
  }

  /** Says that the far end has missed frames, and can only start again from a key frame. */
  restart(): void {
    this.#dropped = true;
    this.#lastKeyMicros = Number.NEGATIVE_INFINITY;
  }

  close(): void {
    if (this.#encoder.state !== 'closed') this.#encoder.close();
  }
}
