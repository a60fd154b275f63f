import { unpackPlanes } from '../../video/ffmpeg/planes.ts';
import type { Picture } from '../../video/frame.ts';

export const bytesOf = ({ y, u, v }: Picture): number => y.length + u.length + v.length;

/** Reuses the memory of pictures. Left to the garbage collector, 80 MB a second would cost as much as decoding them. */
export class FramePool {
  #free: ArrayBufferLike[] = [];
  #taken: ArrayBufferLike[] = [];

  /** Planes of the size of `picture`, with anything in them. */
  like(picture: Picture): Picture {
    const size = bytesOf(picture);
    if (this.#free.at(-1)?.byteLength !== size) this.#free = [new ArrayBuffer(size)];
    const buffer = this.#free.pop()!;
    this.#taken.push(buffer);
    return unpackPlanes(new Uint8Array(buffer), picture.width, picture.height);
  }

  copy(picture: Picture): Picture {
    const copy = this.like(picture);
    for (const plane of ['y', 'u', 'v'] as const) copy[plane].set(picture[plane]);
    return copy;
  }

  /** Takes back every picture but those still `needed`. */
  reclaim(needed: readonly Picture[]): void {
    const kept = new Set(needed.map(({ y }) => y.buffer));
    this.#free.push(...this.#taken.filter((buffer) => !kept.has(buffer)));
    this.#taken = this.#taken.filter((buffer) => kept.has(buffer));
  }
}
