import type { Picture } from './frame.ts';

/** Views the three planes that lie one after another in `bytes`. */
export function unpackPlanes(bytes: Uint8Array, width: number, height: number): Picture {
  const luma = width * height;
  const chroma = ((width + 1) >> 1) * ((height + 1) >> 1);
  // Plain arrays rather than Buffers, so that the loops over pixels only ever meet one kind.
  const view = (from: number, length: number) => new Uint8Array(bytes.buffer, bytes.byteOffset + from, length);
  return { width, height, y: view(0, luma), u: view(luma, chroma), v: view(luma + chroma, chroma) };
}

export const packPlanes = ({ y, u, v }: Picture): Buffer => Buffer.concat([y, u, v]);
