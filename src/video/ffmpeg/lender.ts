import { AV_PIX_FMT_YUV420P } from 'node-av/constants';
import type { Picture } from '../frame.ts';
import { must, Frame as RawFrame } from './ffmpeg.ts';

interface Room {
  readonly raw: RawFrame;
  readonly picture: Picture;
}

/** A view does not keep FFmpeg's memory alive, so a room is never freed. It waits here for the next video of its size. */
const rooms = new Map<Room, 'taken' | 'free'>();

/** Shows each frame in the same memory. A new buffer for each would set off a full garbage collection every second. */
export class Lender {
  #room: Room | undefined;

  /** The picture is overwritten by the next call, or at any time after `close`. */
  lend(from: RawFrame): Picture {
    const { width, height } = from;
    const fits = ({ picture }: Room): boolean => picture.width === width && picture.height === height;
    if (!this.#room || !fits(this.#room)) {
      this.close();
      this.#room = [...rooms].find(([room, use]) => use === 'free' && fits(room))?.[0] ?? unpadded(width, height);
      rooms.set(this.#room, 'taken');
    }
    const { raw, picture } = this.#room;
    must(raw.copy(from), 'copy a frame');
    return { width, height, y: picture.y.subarray(), u: picture.u.subarray(), v: picture.v.subarray() };
  }

  close(): void {
    if (this.#room) rooms.set(this.#room, 'free');
    this.#room = undefined;
  }
}

function unpadded(width: number, height: number): Room {
  const raw = new RawFrame();
  raw.alloc();
  Object.assign(raw, { width, height, format: AV_PIX_FMT_YUV420P });
  must(raw.getBuffer(1), 'make room for a frame');
  const chroma = ((width + 1) >> 1) * ((height + 1) >> 1);
  const [y, u, v] = raw.data!.map(
    ({ buffer, byteOffset }, plane) => new Uint8Array(buffer, byteOffset, plane === 0 ? width * height : chroma),
  );
  return { raw, picture: { width, height, y: y!, u: u!, v: v! } };
}
