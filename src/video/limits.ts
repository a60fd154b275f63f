import { Refusal } from '../refusal.ts';

/** 8K video, either way up. The decoder checks it before it allocates, so a header cannot claim gigabytes. */
export const MAX_VIDEO_PIXELS = 8192 * 4352;
/** A 64-megapixel phone photo. */
export const MAX_PHOTO_PIXELS = 70_000_000;

export function checkSize(name: string, width: number, height: number, limit: number): void {
  if (width * height <= limit) return;
  const megapixels = Math.floor(limit / 1e6);
  throw new Refusal(`${name} is ${width}x${height}, over the limit of ${megapixels} megapixels. Save it smaller.`);
}
