import { FilterChain } from '../ffmpeg/filter-chain.ts';
import { unpackPlanes } from '../ffmpeg/planes.ts';
import type { Picture } from '../frame.ts';

const chain = new FilterChain();

/** The same view at another size. */
export function resized(picture: Picture, width: number, height: number): Picture {
  if (width === picture.width && height === picture.height) return picture;
  return unpackPlanes(chain.applyTo(picture, [`scale=${width}:${height}:flags=bicubic`]).toBuffer(), width, height);
}
