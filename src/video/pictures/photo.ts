import { writeFile } from 'node:fs/promises';
import sharp, { type Sharp } from 'sharp';
import { Refusal } from '../../refusal.ts';
import type { Picture } from '../frame.ts';
import { checkSize, MAX_PHOTO_PIXELS } from '../limits.ts';
import { fromRgb, type Rgb, toRgb } from './rgb.ts';

/** Reads a photo as displayed, from a path or from its bytes. `name` is what a refusal calls it. */
export async function readPhoto(source: string | Uint8Array, name = 'The picture'): Promise<Picture> {
  try {
    const photo = sharp(source, { autoOrient: true, limitInputPixels: false, failOn: 'error' });
    const claimed = await photo.metadata();
    checkSize(name, claimed.width, claimed.height, MAX_PHOTO_PIXELS);
    const flat = photo.flatten().toColourspace('srgb').raw({ depth: 'uchar' });
    const { data, info } = await flat.toBuffer({ resolveWithObject: true });
    return fromRgb({ width: info.width, height: info.height, data });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`${name} is damaged or cut off. Save it again as a JPEG or PNG.`, { cause: error });
  }
}

/** Hands a picture to sharp, to be resized, drawn on or encoded. */
export function toSharp(picture: Picture | Rgb): Sharp {
  const { width, height, data } = 'data' in picture ? picture : toRgb(picture);
  return sharp(data, { raw: { width, height, channels: 3 } });
}

/** `svg`, if given, is a document of the picture's size to draw over it. */
export function encodePng(picture: Picture | Rgb, svg?: string): Promise<Buffer> {
  const layers = svg ? [{ input: Buffer.from(svg) }] : [];
  return toSharp(picture).composite(layers).png().toBuffer();
}

export async function writePng(path: string, picture: Picture | Rgb, svg?: string): Promise<void> {
  await writeFile(path, await encodePng(picture, svg));
}
