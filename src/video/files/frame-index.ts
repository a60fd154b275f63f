import { noFrames } from './open-video.ts';
import { byShowing, type Showing, showings, turnTaker } from './showings.ts';
import { type PacketEntry, VideoTrack } from './track.ts';

/** Where every frame of a file is. It takes 12 bytes a frame: 8 MB for three hours at 60 fps. */
export interface FrameIndex {
  /** Each frame's file time. */
  readonly times: Float64Array;
  /** The frame that each packet gives, or -1. */
  readonly frameOf: Int32Array;
  /** Where decoding can start, with the first frame that it gives. The first is the start of the file. */
  readonly starts: readonly { readonly frame: number; readonly entry: PacketEntry }[];
  readonly width: number;
  readonly height: number;
  /** The file could not be read to its end. */
  readonly brokeOff: boolean;
}

type Slot = Pick<Showing, 'ordinal' | 'stamp'>;

/** In files where every frame is a key frame, starting at every eighth keeps the index small. */
const MIN_PACKETS_BETWEEN_STARTS = 8;

/** Indexes a file from its packets, without decoding it. Only interlaced and untimed video has to be decoded. */
export async function indexFrames(path: string, name: string): Promise<FrameIndex> {
  const { width, height, decoded, complete } = await decodeStart(path, name);
  const { keys, slots, packets, brokeOff } = await scan(path, name);
  const frames = complete ? decoded : slots.filter((slot) => byShowing(slot, decoded[0]!) >= 0).sort(byShowing);
  const frameOf = new Int32Array(packets).fill(-1);
  for (const [frame, { ordinal }] of frames.entries()) frameOf[ordinal] = frame;
  const starts = keys
    .map((entry, at) => ({ entry, frame: at === 0 ? 0 : frameOf[entry.ordinal]! }))
    .filter(({ frame }) => frame >= 0);
  const times = Float64Array.from(frames, ({ stamp }) => stamp - frames[0]!.stamp);
  return { times, frameOf, starts, width, height, brokeOff };
}

/** Decodes the first frame, since packets before it may give none, and goes on if the packets cannot tell the rest. */
async function decodeStart(path: string, name: string) {
  const track = await VideoTrack.open(path, name);
  const decoded: Slot[] = [];
  let size: { width: number; height: number } | undefined;
  try {
    for await (const { ordinal, stamp, onePerPacket, picture } of showings(track)) {
      size ??= { width: picture().width, height: picture().height };
      decoded.push({ ordinal, stamp });
      if (onePerPacket) return { ...size, decoded, complete: false };
    }
  } finally {
    track.close();
  }
  if (!size) throw noFrames(name);
  return { ...size, decoded, complete: true };
}

async function scan(
  path: string,
  name: string,
): Promise<{ keys: PacketEntry[]; slots: Slot[]; packets: number; brokeOff: boolean }> {
  const track = await VideoTrack.open(path, name);
  const takeTurn = turnTaker();
  const keys: PacketEntry[] = [];
  const slots: Slot[] = [];
  let packets = 0;
  try {
    for (let entry = track.read(); entry; entry = track.read(), packets++) {
      const { ordinal, stamp } = entry;
      if (entry.shown) slots.push({ ordinal, stamp });
      if (ordinal === 0 || (entry.key && ordinal - keys.at(-1)!.ordinal >= MIN_PACKETS_BETWEEN_STARTS))
        keys.push(entry);
      await takeTurn();
    }
  } finally {
    track.close();
  }
  return { keys, slots, packets, brokeOff: track.brokeOff };
}
