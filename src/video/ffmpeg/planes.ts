import type { Picture } from '../frame.ts';

/** Views the three planes that lie one after another in `bytes`. */
export function unpackPlanes(bytes: Uint8Array, width: number, height: number): Picture {
  const luma = width * height;
  const chroma = ((width + 1) >> 1) * ((height + 1) >> 1);
  // Plain arrays rather than Buffers, so that the loops over pixels only ever meet one kind.
  const view = (from: number, length: number) => new Uint8Array(bytes.buffer, bytes.byteOffset + from, length);
  return { width, height, y: view(0, luma), u: view(luma, chroma), v: view(luma + chroma, chroma) };
}

export const packPlanes = ({ y, u, v }: Picture): Buffer => Buffer.concat([y, u, v]);

/** Repeats the last column and row where that makes the size even. The chroma planes already cover them. */
export function evenSized(picture: Picture): Picture {
  const [width, height] = [picture.width + (picture.width & 1), picture.height + (picture.height & 1)];
  if (width === picture.width && height === picture.height) return picture;
  const y = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const from = Math.min(row, picture.height - 1) * picture.width;
    y.set(picture.y.subarray(from, from + picture.width), row * width);
    y[(row + 1) * width - 1] = picture.y[from + picture.width - 1]!;
  }
  return { width, height, y, u: picture.u, v: picture.v };
}
