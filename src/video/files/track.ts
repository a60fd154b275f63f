import { statSync } from 'node:fs';
import {
  AV_CODEC_ID_VP8,
  AV_NOPTS_VALUE,
  AV_PKT_FLAG_CORRUPT,
  AV_PKT_FLAG_DISCARD,
  AVERROR_EOF,
  AVSEEK_FLAG_BACKWARD,
} from 'node-av/constants';
import { Packet } from '../ffmpeg/ffmpeg.ts';
import { type Container, openContainer } from './container.ts';

/** What is known of a packet without decoding it. */
export interface PacketEntry {
  /** Counts the track's packets in the order they are stored. */
  readonly ordinal: number;
  /** When it is shown, in seconds on the file's own clock. */
  readonly stamp: number;
  /** False when the container gives only the order of decoding, so that `stamp` may belong to a neighbour. */
  readonly timed: boolean;
  readonly key: boolean;
  /** False for a picture that only serves to predict others, such as one that an edit list trims. */
  readonly shown: boolean;
  readonly corrupt: boolean;
  /** What it takes to find the packet again. */
  readonly place: { readonly ticks: bigint; readonly byte: bigint; readonly size: number; readonly shift: number };
}

/** Pictures are stored out of order by a few frames at most. A longer step back is a new clock: joined recordings. */
const CLOCK_RESTART_FRAMES = 32;
const CLOCK_RESTART_SECONDS = 1;
/** What players assume for a stream with no times at all. */
const UNTIMED_SECONDS = 1 / 25;
/** Unreadable packets in a row after which the rest of the file is given up. */
const MAX_READ_FAILURES = 1000;

/** Reads a file's video packets in order. `packet` holds the one last read. */
export class VideoTrack {
  readonly packet = new Packet();
  readonly path: string;
  /** What messages call the file. */
  readonly name: string;
  container: Container;
  /** Set once the file has turned out to end in the middle of a packet, or to be unreadable from some point on. */
  brokeOff = false;
  /** How far into the file the packets read so far reach. */
  bytesRead = 0;
  #ordinal = 0;
  #shift = 0;
  #last: { stamp: number; step: number } | undefined;
  #unread: PacketEntry | undefined;

  private constructor(path: string, name: string, container: Container) {
    this.path = path;
    this.name = name;
    this.container = container;
    this.packet.alloc();
  }

  static async open(path: string, name: string): Promise<VideoTrack> {
    return new VideoTrack(path, name, await openContainer(path, name));
  }

  read(): PacketEntry | undefined {
    const unread = this.#unread;
    this.#unread = undefined;
    if (unread) return unread;
    const { format, stream } = this.container;
    const { packet } = this;
    for (let failures = 0; failures < MAX_READ_FAILURES; ) {
      packet.unref();
      const status = format.readFrameSync(packet);
      if (status === AVERROR_EOF) return undefined;
      if (status < 0) failures++;
      else if (packet.streamIndex !== stream.index || packet.size === 0) continue;
      else if (packet.hasFlags(AV_PKT_FLAG_CORRUPT) && packet.pos + BigInt(packet.size) >= statSync(this.path).size)
        break;
      else return this.#describe(failures > 0);
    }
    this.brokeOff = true;
    return undefined;
  }

  /** Makes `key` the next packet read. Containers seek loosely, so it checks, and at worst reads from the start. */
  async seek(key: PacketEntry): Promise<void> {
    const { format, stream } = this.container;
    const second = BigInt(Math.ceil(stream.timeBase.den / stream.timeBase.num));
    for (const early of [0n, 2n * second]) {
      if (key.ordinal === 0 || key.place.ticks === AV_NOPTS_VALUE || key.place.byte < 0n) break;
      if (format.seekFrameSync(stream.index, key.place.ticks - early, AVSEEK_FLAG_BACKWARD) < 0) break;
      if (this.#skipTo(key, ({ place }) => place.byte > key.place.byte)) return;
    }
    const reopened = await openContainer(this.path, this.name);
    format.closeInputSync();
    this.container = reopened;
    this.#skipTo(key, () => false);
  }

  close(): void {
    this.packet.free();
    this.container.format.closeInputSync();
  }

  #skipTo(key: PacketEntry, passed: (entry: PacketEntry) => boolean): boolean {
    this.#unread = undefined;
    for (let entry = this.read(); entry && !passed(entry); entry = this.read()) {
      if (entry.place.byte !== key.place.byte || entry.place.size !== key.place.size) continue;
      this.#unread = key;
      this.#ordinal = key.ordinal + 1;
      this.#shift = key.place.shift;
      this.#last = { stamp: key.stamp, step: this.#last!.step };
      return true;
    }
    return false;
  }

  #describe(afterFailure: boolean): PacketEntry {
    const { packet } = this;
    const { timeBase, codecpar } = this.container.stream;
    const seconds = (ticks: bigint) => (Number(ticks) * timeBase.num) / timeBase.den;
    this.bytesRead = Math.max(this.bytesRead, Number(packet.pos) + packet.size);
    const timed = packet.pts !== AV_NOPTS_VALUE;
    const ticks = timed ? packet.pts : packet.dts;
    const last = this.#last;
    const next = last ? last.stamp + last.step : 0;
    let stamp = ticks === AV_NOPTS_VALUE ? next : seconds(ticks) + this.#shift;
    if (
      last &&
      last.stamp - stamp > Math.max(CLOCK_RESTART_SECONDS, CLOCK_RESTART_FRAMES * last.step) &&
      packet.isKeyframe
    ) {
      this.#shift += next - stamp;
      stamp = next;
    }
    this.#last = { stamp: Math.max(stamp, last?.stamp ?? stamp), step: seconds(packet.duration) || UNTIMED_SECONDS };
    // Bit 4 of a VP8 frame says whether it is shown; WebM does not repeat it.
    const hidden = codecpar.codecId === AV_CODEC_ID_VP8 && (packet.data![0]! & 0x10) === 0;
    return {
      ordinal: this.#ordinal++,
      stamp,
      timed,
      key: packet.isKeyframe,
      shown: !hidden && !packet.hasFlags(AV_PKT_FLAG_DISCARD),
      corrupt: afterFailure || packet.hasFlags(AV_PKT_FLAG_CORRUPT),
      place: { ticks, byte: packet.pos, size: packet.size, shift: this.#shift },
    };
  }
}
