// Full-range RGB to and from limited-range YUV by BT.709, the matrix of high-definition video.
import type { Picture } from '../frame.ts';

/** Rows of red, green and blue bytes, with no padding. */
export interface Rgb {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export function toRgb({ width, height, y, u, v }: Picture): Rgb {
  const data = new Uint8ClampedArray(width * height * 3);
  const chromaWidth = (width + 1) >> 1;
  for (let row = 0, at = 0; row < height; row++) {
    const chromaRow = (row >> 1) * chromaWidth;
    for (let column = 0; column < width; column++, at++) {
      const light = 1.16438 * (y[at]! - 16);
      const blue = u[chromaRow + (column >> 1)]! - 128;
      const red = v[chromaRow + (column >> 1)]! - 128;
      data[3 * at] = light + 1.79274 * red;
      data[3 * at + 1] = light - 0.21325 * blue - 0.53291 * red;
      data[3 * at + 2] = light + 2.1124 * blue;
    }
  }
  return { width, height, data: new Uint8Array(data.buffer) };
}

export function fromRgb({ width, height, data }: Rgb): Picture {
  const chromaWidth = (width + 1) >> 1;
  const y = new Uint8Array(width * height);
  const u = new Uint8Array(chromaWidth * ((height + 1) >> 1));
  const v = new Uint8Array(u.length);
  for (let at = 0; at < y.length; at++) y[at] = lumaOf(data[3 * at]!, data[3 * at + 1]!, data[3 * at + 2]!);
  for (let row = 0, at = 0; row < height; row += 2) {
    const down = row + 1 < height ? 3 * width : 0;
    for (let column = 0; column < width; column += 2, at++) {
      const first = 3 * (row * width + column);
      const right = column + 1 < width ? 3 : 0;
      const red = meanOfFour(data, first, right, down);
      const green = meanOfFour(data, first + 1, right, down);
      const blue = meanOfFour(data, first + 2, right, down);
      u[at] = blueOf(red, green, blue);
      v[at] = redOf(red, green, blue);
    }
  }
  return { width, height, y, u, v };
}

const meanOfFour = (data: Uint8Array, at: number, right: number, down: number): number =>
  (data[at]! + data[at + right]! + data[at + down]! + data[at + right + down]!) / 4;

/** One colour, for drawing on a picture. */
export function yuvOf(red: number, green: number, blue: number): [number, number, number] {
  return [lumaOf(red, green, blue), blueOf(red, green, blue), redOf(red, green, blue)];
}

// The halves round a value as it is stored in a byte.
const lumaOf = (r: number, g: number, b: number): number => 16.5 + 0.18259 * r + 0.61423 * g + 0.06201 * b;
const blueOf = (r: number, g: number, b: number): number => 128.5 - 0.10064 * r - 0.33857 * g + 0.43922 * b;
const redOf = (r: number, g: number, b: number): number => 128.5 + 0.43922 * r - 0.39894 * g - 0.04027 * b;
