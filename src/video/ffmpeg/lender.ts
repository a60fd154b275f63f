import { AV_PIX_FMT_YUV420P } from 'node-av/constants';
import type { Picture } from '../frame.ts';
import { must, Frame as RawFrame } from './ffmpeg.ts';

/** A view does not keep FFmpeg's memory alive, so this does, for as long as the view lives. */
const owners = new WeakMap<ArrayBufferLike, RawFrame>();

/** Shows each frame in the same memory. A new buffer for each would set off a full garbage collection every second. */
export class Lender {
  #shown: { readonly raw: RawFrame; readonly picture: Picture } | undefined;

  /** The picture is overwritten by the next call. */
  lend(from: RawFrame): Picture {
    const { width, height } = from;
    if (this.#shown?.picture.width !== width || this.#shown.picture.height !== height)
      this.#shown = unpadded(width, height);
    const { raw, picture } = this.#shown;
    must(raw.copy(from), 'copy a frame');
    return { width, height, y: picture.y.subarray(), u: picture.u.subarray(), v: picture.v.subarray() };
  }
}

function unpadded(width: number, height: number): { raw: RawFrame; picture: Picture } {
  const raw = new RawFrame();
  raw.alloc();
  Object.assign(raw, { width, height, format: AV_PIX_FMT_YUV420P });
  must(raw.getBuffer(1), 'make room for a frame');
  const chroma = ((width + 1) >> 1) * ((height + 1) >> 1);
  const [y, u, v] = raw.data!.map(({ buffer, byteOffset }, plane) => {
    owners.set(buffer, raw);
    return new Uint8Array(buffer, byteOffset, plane === 0 ? width * height : chroma);
  });
  return { raw, picture: { width, height, y: y!, u: u!, v: v! } };
}
