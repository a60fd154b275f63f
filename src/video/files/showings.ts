import { setImmediate } from 'node:timers/promises';
import { type Decoded, Decoder } from '../ffmpeg/decoder.ts';
import type { Picture } from '../frame.ts';
import type { PacketEntry, VideoTrack } from './track.ts';

/** One frame's turn on the screen. */
export interface Showing {
  /** The packet that it came from. */
  readonly ordinal: number;
  readonly stamp: number;
  readonly damaged: boolean;
  /** True when the packets alone tell which frames there are, and when. Not so for fields, or for untimed packets. */
  readonly onePerPacket: boolean;
  /** Can be had until the next showing is asked for. One that is lent is valid only until then. */
  picture(): Picture;
}

/** How long decoding may keep the event loop from messages and timers. */
const TURN_MS = 10;
/** No codec holds back more packets than this. Older ones are never coming out. */
const MAX_WAITING = 256;

/** Lets the event loop run, if it is due a turn. */
export function turnTaker(): () => Promise<void> | undefined {
  let due = performance.now() + TURN_MS;
  return () => {
    if (performance.now() < due) return undefined;
    return setImmediate().then(() => {
      due = performance.now() + TURN_MS;
    });
  };
}

export const byShowing = (a: Pick<PacketEntry, 'stamp' | 'ordinal'>, b: typeof a): number =>
  a.stamp - b.stamp || a.ordinal - b.ordinal;

/**
 * Decodes a track from where it stands. A frame that cannot be decoded keeps its turn, and holds the picture before
 * it as a player would. So frame N is the same frame whether it is counted from the start or looked up by its packet.
 */
export async function* showings(track: VideoTrack, lends = false): AsyncGenerator<Showing, void> {
  const { stream, display } = track.container;
  const decoder = new Decoder(stream.codecpar, { name: track.name, display });
  const picture = () => (lends ? decoder.lend() : decoder.picture());
  const takeTurn = turnTaker();
  const waiting: PacketEntry[] = [];
  let onePerPacket: boolean | undefined;
  // Later frames are predicted from a damaged one, so damage lasts until the next key frame.
  let damaged = false;

  function* hold(lost: readonly PacketEntry[]): Generator<Showing> {
    if (!onePerPacket) return;
    for (const { ordinal, stamp } of lost) {
      damaged = true;
      yield { ordinal, stamp, damaged, onePerPacket, picture };
    }
  }

  function* show(frame: Decoded): Generator<Showing> {
    const at = waiting.findIndex(({ ordinal }) => ordinal === frame.ticket);
    const entry = waiting[at];
    if (!entry) return;
    let { stamp } = entry;
    if (entry.timed) {
      yield* hold(waiting.splice(0, at + 1).slice(0, -1));
    } else {
      // The stamps are in the order of decoding: hand them out in turn, and pass the unused ones down the line.
      stamp = waiting[0]!.stamp;
      for (let each = 0; each < at; each++) waiting[each] = { ...waiting[each]!, stamp: waiting[each + 1]!.stamp };
      waiting.splice(at, 1);
    }
    onePerPacket ??= entry.timed && !frame.interlaced;
    damaged = frame.damaged || entry.corrupt || (damaged && !frame.key && !entry.key);
    decoder.show();
    yield { ordinal: entry.ordinal, stamp, damaged, onePerPacket, picture };
  }

  try {
    for (let entry = track.read(); entry; entry = track.read()) {
      if (entry.shown) waiting.splice(waiting.findLastIndex((each) => byShowing(each, entry) < 0) + 1, 0, entry);
      for (const frame of decoder.decode(track.packet, entry.ordinal)) yield* show(frame);
      if (waiting.length > MAX_WAITING) yield* hold(waiting.splice(0, 1));
      await takeTurn();
    }
    for (const frame of decoder.decode(null)) yield* show(frame);
    yield* hold(waiting);
  } finally {
    decoder.close();
  }
}
