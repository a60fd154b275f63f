// Lays SVG over frames quickly: a drawing is turned into pixels once, and only the pixels that it inks are touched.
import sharp from 'sharp';
import type { Picture } from '../video/frame.ts';
import { yuvOf } from '../video/pictures/rgb.ts';

/** For each inked pixel: its column, row, Y, U, V and opacity out of 255. */
export type Ink = Uint16Array;
const STRIDE = 6;

/** `svg` is a whole document, to be laid with its top edge at row `top`. */
export async function inkOf(svg: string, top = 0): Promise<Ink> {
  const { data, info } = await sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const inked: number[] = [];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 0) continue;
    const [column, row] = [(at / 4) % info.width, top + Math.floor(at / 4 / info.width)];
    inked.push(column, row, ...yuvOf(data[at]!, data[at + 1]!, data[at + 2]!), data[at + 3]!);
  }
  return Uint16Array.from(inked);
}

/** A copy of the picture with the inks on it, which must lie within it. */
export function inked(picture: Picture, inks: readonly Ink[]): Picture {
  const { width, height } = picture;
  const [y, u, v] = [picture.y.slice(), picture.u.slice(), picture.v.slice()];
  for (const ink of inks) {
    for (let at = 0; at < ink.length; at += STRIDE) {
      const column = ink[at]!;
      const row = ink[at + 1]!;
      const opacity = ink[at + 5]! / 255;
      const luma = row * width + column;
      const chroma = (row >> 1) * ((width + 1) >> 1) + (column >> 1);
      y[luma] = y[luma]! + opacity * (ink[at + 2]! - y[luma]!);
      // Four pixels share a colour. Each takes half its share, so that a thin line keeps its hue.
      u[chroma] = u[chroma]! + (opacity / 2) * (ink[at + 3]! - u[chroma]!);
      v[chroma] = v[chroma]! + (opacity / 2) * (ink[at + 4]! - v[chroma]!);
    }
  }
  return { width, height, y, u, v };
}
