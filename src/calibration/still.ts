// One clean picture of the board out of a recording.
import { Refusal } from '../refusal.ts';
import type { Picture } from '../video/frame.ts';

/** Enough for the middle half of them to average out noise and flicker, and few enough to hold at 4K. */
const MOST_KEPT = 16;
/** A pile of large photos is not worth more memory than this. */
const MOST_BYTES = 120e6;

/** Keeps a bounded number of pictures, spread evenly over however many there turn out to be. */
export async function spreadOver(pictures: AsyncIterable<Picture> | Iterable<Picture>): Promise<Picture[]> {
  let kept: Picture[] = [];
  let [seen, every] = [0, 1];
  for await (const picture of pictures) {
    const first = kept[0] ?? picture;
    if (picture.width !== first.width || picture.height !== first.height || seen++ % every !== 0) continue;
    kept.push(picture);
    if (kept.length > Math.max(2, Math.min(MOST_KEPT, MOST_BYTES / (1.5 * picture.y.length)))) {
      [kept, every] = [kept.filter((_, i) => i % 2 === 0), 2 * every];
    }
  }
  if (kept.length === 0)
    throw new Refusal('There is no picture to calibrate from; give a photo or a video of the board.');
  return kept;
}

/** The mean of the middle half of each sample's values: as quiet as a mean, and blind to a passing hand. */
export function stillOf(pictures: readonly Picture[]): Picture {
  const { width, height } = pictures[0]!;
  const plane = (name: 'y' | 'u' | 'v'): Uint8Array => middleMean(pictures.map((picture) => picture[name]));
  return { width, height, y: plane('y'), u: plane('u'), v: plane('v') };
}

function middleMean(planes: readonly Uint8Array[]): Uint8Array {
  const still = new Uint8Array(planes[0]!.length);
  const sorted = new Uint8Array(planes.length);
  const trim = (planes.length + 1) >> 2;
  for (let at = 0; at < still.length; at++) {
    for (let i = 0; i < planes.length; i++) {
      const value = planes[i]![at]!;
      let place = i;
      for (; place > 0 && sorted[place - 1]! > value; place--) sorted[place] = sorted[place - 1]!;
      sorted[place] = value;
    }
    let total = 0;
    for (let i = trim; i < planes.length - trim; i++) total += sorted[i]!;
    still[at] = total / (planes.length - 2 * trim) + 0.5;
  }
  return still;
}
