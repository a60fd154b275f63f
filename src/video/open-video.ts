import { openContainer } from './container.ts';
import { Converter } from './converter.ts';
import { Codec, CodecContext, must, Packet, Frame as RawFrame } from './ffmpeg.ts';
import type { Frame } from './frame.ts';
import { mediaKind } from './media-kind.ts';

export interface VideoOptions {
  /** The rate at which untagged slow motion was shot. */
  readonly captureFps?: number | undefined;
  readonly onWarning?: ((message: string) => void) | undefined;
}

/** Streams a video's frames as displayed. A photo is a video of one frame. Leaving the loop closes the file. */
export async function* openVideo(path: string, options: VideoOptions = {}): AsyncGenerator<Frame, void> {
  if ((await mediaKind(path, path)) === 'photo') {
    const { readPhoto } = await import('./photo.ts');
    yield { ...(await readPhoto(path, path)), index: 0, fileTime: 0, time: 0 };
    return;
  }
  const { format, stream, display } = await openContainer(path, path);
  const codec = Codec.findDecoder(stream.codecpar.codecId);
  const context = new CodecContext();
  const converter = new Converter(display);
  const packet = new Packet();
  const raw = new RawFrame();
  try {
    packet.alloc();
    raw.alloc();
    context.allocContext3(codec);
    context.parametersToContext(stream.codecpar);
    context.threadCount = 2;
    must(context.open2Sync(codec), 'start the decoder');
    const tick = stream.timeBase.num / stream.timeBase.den;
    const pace = options.captureFps ? stream.rFrameRate.num / stream.rFrameRate.den / options.captureFps : 1;
    let first: bigint | undefined;
    for (let index = 0, more = true; more; packet.unref()) {
      more = format.readFrameSync(packet) >= 0;
      if (more && packet.streamIndex !== stream.index) continue;
      await context.sendPacket(more ? packet : null);
      while (context.receiveFrameSync(raw) >= 0) {
        first ??= raw.bestEffortTimestamp;
        const fileTime = Number(raw.bestEffortTimestamp - first) * tick;
        yield { ...converter.convert(raw), index: index++, fileTime, time: fileTime * pace };
      }
    }
  } finally {
    raw.free();
    packet.free();
    converter.close();
    context.freeContext();
    await format.closeInput();
  }
}
