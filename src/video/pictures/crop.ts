import type { Picture } from '../frame.ts';

/** A window on a picture, wholly inside it. Its edges are even, so that it splits no chroma sample. */
export interface Window {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function cropped(picture: Picture, { left, top, width, height }: Window): Picture {
  const cut = (plane: Uint8Array, shift: 0 | 1): Uint8Array => {
    const [stride, columns, rows] = [(picture.width + shift) >> shift, width >> shift, height >> shift];
    const part = new Uint8Array(columns * rows);
    for (let row = 0; row < rows; row++) {
      const from = ((top >> shift) + row) * stride + (left >> shift);
      part.set(plane.subarray(from, from + columns), row * columns);
    }
    return part;
  };
  return { width, height, y: cut(picture.y, 0), u: cut(picture.u, 1), v: cut(picture.v, 1) };
}
