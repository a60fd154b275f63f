import { setTimeout as pause } from 'node:timers/promises';
import {
  AV_CODEC_ID_MJPEG,
  AV_NOPTS_VALUE,
  AVERROR_EOF,
  AVFMT_FLAG_NONBLOCK,
  AVMEDIA_TYPE_VIDEO,
} from 'node-av/constants';
import type { Chunk } from '../chunk.ts';
import { Encoder, TICKS_PER_SECOND } from '../clips/encoder.ts';
import { Decoder } from '../ffmpeg/decoder.ts';
import {
  avGetCodecName,
  causeOf,
  Dictionary,
  FormatContext,
  InputFormat,
  NEEDS_MORE,
  Packet,
} from '../ffmpeg/ffmpeg.ts';
import { type Container, videoTrack } from '../files/container.ts';
import type { Attempt } from './attempts.ts';
import { now } from './messages.ts';
import { modeText } from './source.ts';

/** These formats make their times up from an assumed rate, so a frame's arrival is the better clock. */
const CLOCKLESS = /^(mpjpeg|mjpeg|h264)$/;
/** How long to wait for a device that has no frame yet. It is a quarter of a frame at 120 fps. */
const POLL_MS = 2;

/**
 * One connection to a camera: its frames, timed by `now`. It ends by throwing the cause. `onOpen` is told what the
 * camera gives. `signal` ends a stream at once, but not every device.
 */
export async function* link(
  attempt: Attempt,
  signal: AbortSignal,
  onOpen: (mode: string) => void,
): AsyncGenerator<Chunk, never> {
  const format = new FormatContext();
  format.allocContext();
  // The `fflags` option has no name for this. Without it, a device's read does not end until there is a frame.
  if (attempt.device) format.setFlags(AVFMT_FLAG_NONBLOCK);
  signal.addEventListener('abort', () => format.interrupt());
  const options = Dictionary.fromObject(attempt.options);
  let packets: Packets | undefined;
  try {
    const device = attempt.device ? InputFormat.findInputFormat(attempt.device) : null;
    if (attempt.device && !device) throw new Error('this system has no support for capture devices');
    const status = await format.openInput(attempt.url, device, options);
    if (status < 0) throw new Error(causeOf(status));
    // Transport streams and FLV only name their tracks as they go.
    const hasVideo = format.streams.some(({ codecpar }) => codecpar.codecType === AVMEDIA_TYPE_VIDEO);
    if (!hasVideo || format.iformat?.name === 'mpegts') await format.findStreamInfo();
    const container = videoTrack(format, 'The camera');
    onOpen(describe(container, attempt));
    packets = timedPackets(container, signal);
    if (container.stream.codecpar.codecId !== AV_CODEC_ID_MJPEG) return yield* reencoded(container, packets);
    for (;;) {
      const { packet, time } = (await packets.next()).value;
      yield { codec: 'jpeg', data: packet.data!, key: true, time };
    }
  } finally {
    // A Video4Linux packet is the driver's own buffer, and giving it back after the device is closed crashes.
    await packets?.return(undefined as never);
    options.free();
    await format.closeInput();
  }
}

function describe({ stream: { codecpar, avgFrameRate } }: Container, { device, options }: Attempt): string {
  const { width, height, codecId } = codecpar;
  const codec = avGetCodecName(codecId) ?? 'unknown';
  // A stream's stated rate is often a guess. AVFoundation states none, and opens only at the one asked for.
  const fps = device ? avgFrameRate.num / avgFrameRate.den || Number(options.framerate) : undefined;
  return width > 0 ? `${modeText({ width, height, fps })}, ${codec}` : codec;
}

type Packets = AsyncGenerator<{ packet: Packet; time: number }, never>;

/** Each packet is valid until the next is asked for. */
async function* timedPackets({ format, stream }: Container, signal: AbortSignal): Packets {
  const clockless = CLOCKLESS.test(format.iformat?.name ?? '');
  let [packet, spare] = [new Packet(), new Packet()];
  for (const each of [packet, spare]) each.alloc();
  let offset: number | undefined;
  let reading = format.readFrame(spare);
  try {
    for (;;) {
      const status = await reading;
      const arrived = now();
      if (status === NEEDS_MORE) await pause(POLL_MS);
      else if (status < 0) throw new Error(status === AVERROR_EOF ? 'the stream ended' : causeOf(status));
      signal.throwIfAborted();
      [packet, spare] = [spare, packet];
      spare.unref();
      // AVFoundation keeps only its latest frame, so the next is read on another thread while this one is encoded.
      reading = format.readFrame(spare);
      if (status < 0 || packet.streamIndex !== stream.index || packet.size === 0) continue;
      if (clockless || packet.pts === AV_NOPTS_VALUE) {
        yield { packet, time: arrived };
        continue;
      }
      const captured = (Number(packet.pts) * stream.timeBase.num) / stream.timeBase.den;
      offset ??= arrived - captured;
      yield { packet, time: captured + offset };
    }
  } finally {
    format.interrupt();
    await reading;
    for (const each of [packet, spare]) each.free();
  }
}

/** Raw frames are too big to keep, and other codecs may reorder frames. Both become plain H.264. */
async function* reencoded({ stream, display }: Container, packets: Packets): AsyncGenerator<Chunk, never> {
  const decoder = new Decoder(stream.codecpar, { name: 'The camera', display, live: true });
  let encoder: Encoder | undefined;
  let count = 0;
  try {
    for (;;) {
      const { packet, time } = (await packets.next()).value;
      for (const { ticket: microseconds, damaged } of decoder.decode(packet, Math.round(time * 1e6))) {
        decoder.show();
        encoder ??= new Encoder(decoder.picture(), 'live');
        for (const { data, isKeyframe } of encoder.encode(decoder.picture(), count++ * (TICKS_PER_SECOND / 60)))
          yield { codec: 'h264', data: data!, key: isKeyframe, time: microseconds / 1e6, afterLoss: damaged };
      }
    }
  } finally {
    encoder?.close();
    decoder.close();
  }
}
