import { AV_CODEC_ID_MJPEG, AV_NOPTS_VALUE, AVERROR_EOF } from 'node-av/constants';
import type { Chunk } from '../chunk.ts';
import { Encoder, TICKS_PER_SECOND } from '../clips/encoder.ts';
import { Decoder } from '../ffmpeg/decoder.ts';
import { causeOf, Dictionary, FormatContext, InputFormat, NEEDS_MORE, Packet } from '../ffmpeg/ffmpeg.ts';
import { type Container, videoTrack } from '../files/container.ts';
import type { Attempt } from './source.ts';

export const now = (): number => performance.now() / 1000;

/** These formats make their times up from an assumed rate, so a frame's arrival is the better clock. */
const CLOCKLESS = /^(mpjpeg|mjpeg|h264)$/;

/** One connection to a camera: its frames, timed by `now`. It ends by throwing the cause, at the latest on `signal`. */
export async function* link(attempt: Attempt, signal: AbortSignal): AsyncGenerator<Chunk, never> {
  const format = new FormatContext();
  const interrupt = () => format.interrupt();
  format.allocContext();
  signal.addEventListener('abort', interrupt);
  const options = Dictionary.fromObject(attempt.options);
  try {
    const device = attempt.device ? InputFormat.findInputFormat(attempt.device) : null;
    if (attempt.device && !device) throw new Error('this system has no support for capture devices');
    const status = await format.openInput(attempt.url, device, options);
    if (status < 0) throw new Error(causeOf(status));
    // A transport stream only names its tracks as it goes.
    if (format.iformat?.name === 'mpegts') await format.findStreamInfo();
    const container = videoTrack(format, 'The camera');
    const packets = timedPackets(container, signal);
    if (container.stream.codecpar.codecId !== AV_CODEC_ID_MJPEG) return yield* reencoded(container, packets);
    for (;;) {
      const { packet, time } = (await packets.next()).value;
      yield { codec: 'jpeg', data: packet.data!, key: true, time };
    }
  } finally {
    signal.removeEventListener('abort', interrupt);
    options.free();
    await format.closeInput();
  }
}

type Packets = AsyncGenerator<{ packet: Packet; time: number }, never>;

async function* timedPackets({ format, stream }: Container, signal: AbortSignal): Packets {
  const packet = new Packet();
  const clockless = CLOCKLESS.test(format.iformat?.name ?? '');
  let offset: number | undefined;
  packet.alloc();
  for (;;) {
    signal.throwIfAborted();
    packet.unref();
    const status = await format.readFrame(packet);
    if (status === NEEDS_MORE) continue;
    if (status < 0) throw new Error(status === AVERROR_EOF ? 'the stream ended' : causeOf(status));
    if (packet.streamIndex !== stream.index || packet.size === 0) continue;
    if (clockless || packet.pts === AV_NOPTS_VALUE) {
      yield { packet, time: now() };
      continue;
    }
    const captured = (Number(packet.pts) * stream.timeBase.num) / stream.timeBase.den;
    offset ??= now() - captured;
    yield { packet, time: captured + offset };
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
