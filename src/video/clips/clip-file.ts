import { randomUUID } from 'node:crypto';
import { open, rename, rm } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import { Refusal } from '../../refusal.ts';
import {
  type CodecParameters,
  causeOf,
  configure,
  FormatContext,
  must,
  type Packet,
  Rational,
} from '../ffmpeg/ffmpeg.ts';
import { TICKS_PER_SECOND } from './encoder.ts';

const CLOCK = new Rational(1, TICKS_PER_SECOND);

/** Turns seconds into a clip's ticks: counted from the first, and always rising, as containers need. */
export function clipClock(): (seconds: number) => number {
  let start: number | undefined;
  let last = -1;
  return (seconds) => {
    start ??= seconds;
    last = Math.max(last + 1, Math.round((seconds - start) * TICKS_PER_SECOND));
    return last;
  };
}

/**
 * Writes a file of one video track, with no sound and no tags: Matroska if it is named `.webm` or `.mkv`, else MP4.
 * `fill` is handed a function that takes each packet. The file appears whole or not at all.
 */
export async function writeClipFile(
  path: string,
  describe: (track: CodecParameters) => void,
  fill: (write: (packet: Packet) => void) => Promise<void>,
): Promise<void> {
  const draft = `${resolve(path)}.${randomUUID()}.part`;
  const cannot = (cause: string) =>
    new Refusal(`${path} could not be written (${cause}). Check the folder and the disk.`);
  const written = (status: number) => {
    if (status < 0) throw cannot(causeOf(status));
  };
  const format = new FormatContext();
  const container = { '.webm': 'webm', '.mkv': 'matroska' }[extname(path)] ?? 'mp4';
  must(format.allocOutputContext2(null, container, `file:${draft}`), 'start a clip');
  try {
    configure(format, container === 'mp4' ? { fflags: 'bitexact', movflags: 'faststart' } : { fflags: 'bitexact' });
    const stream = format.newStream();
    describe(stream.codecpar);
    stream.timeBase = CLOCK;
    written(format.openOutputSync());
    written(format.writeHeaderSync());
    let before = 0n;
    await fill((packet) => {
      // Only the last packet's length is kept, and without one players drop that frame.
      packet.duration = packet.pts - before || BigInt(TICKS_PER_SECOND / 30);
      before = packet.pts;
      packet.streamIndex = stream.index;
      packet.rescaleTs(CLOCK, stream.timeBase);
      written(format.writeFrameSync(packet));
    });
    written(format.writeTrailerSync());
    format.closeOutputSync();
    await settle(draft, path).catch((error: NodeJS.ErrnoException) => {
      throw cannot(error.code ?? error.message);
    });
  } finally {
    format.closeOutputSync();
    format.freeContext();
    await rm(draft, { force: true }).catch(() => {});
  }
}

async function settle(draft: string, path: string): Promise<void> {
  const file = await open(draft, 'r+');
  await file.sync().finally(() => file.close());
  await rename(draft, path);
}
