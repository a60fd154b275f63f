import { FilterChain } from '../ffmpeg/filter-chain.ts';
import { unpackPlanes } from '../ffmpeg/planes.ts';
import type { Picture } from '../frame.ts';

const chain = new FilterChain();

const scaled = (picture: Picture, width: number, height: number, ...first: string[]): Picture =>
  unpackPlanes(chain.applyTo(picture, [...first, `scale=${width}:${height}:flags=bicubic`]).toBuffer(), width, height);

/** The same view at another size. */
export const resized = (picture: Picture, width: number, height: number): Picture =>
  width === picture.width && height === picture.height ? picture : scaled(picture, width, height);

/** Every other row of a picture, stretched to its full height. */
export const oneField = (picture: Picture): Picture => scaled(picture, picture.width, picture.height, 'field=top');
