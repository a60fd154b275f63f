// What happens to a picture between the lens and the file: shake, exposure, flicker, noise and a caption.
import { Random } from '../../maths/random.ts';
import type { Picture } from '../../video/frame.ts';
import type { Shutter } from '../venue.ts';
import type { Faults } from './faults.ts';

const PLANES = ['y', 'u', 'v'] as const;
/** The value of each plane where there is no light, or no colour. */
const ZERO = { y: 16, u: 128, v: 128 };
const FOLLOWS_IN_SECONDS = 0.5;
const FLICKER_HZ = 100;
/** The motor's beat, and the slower sway of a stand. */
const SHAKE_HZ = { u: [47, 7.3], v: [47, 5.1] };
const NOISE_SAMPLES = 1 << 16;

export class Camcorder {
  readonly #shutter: Shutter;
  readonly #faults: Faults;
  readonly #random: Random;
  /** In 256ths of a level. */
  readonly #noise: Int16Array;
  /** The mean of each plane that the exposure was set for, and that it has followed to. */
  readonly #set: number[];
  #followed: number[];

  constructor(shutter: Shutter, faults: Faults, emptyBoard: Picture, seed: number) {
    const random = new Random(seed);
    [this.#shutter, this.#faults, this.#random] = [shutter, faults, random];
    const levels = faults.noiseLevels ?? 0;
    this.#noise = Int16Array.from({ length: NOISE_SAMPLES + emptyBoard.width }, () => random.normal(256 * levels));
    this.#set = meansOf(emptyBoard);
    this.#followed = this.#set;
  }

  /** Takes the next frame. It may change `scene`. */
  record(scene: Picture, time: number, isBoardOn: boolean): Picture {
    const { noiseLevels = 0, autoExposure = 0, flicker = 0, shakePx = 0, driftPx = 0, caption } = this.#faults;
    const { fps, readout } = this.#shutter;
    const timeOf = (row: number): number => time + ((row - 0.5) * readout) / fps;
    const offset = (axis: 'u' | 'v', row: number): number => {
      const [motor, sway] = SHAKE_HZ[axis].map((hz) =>
        Math.sin(2 * Math.PI * hz * timeOf(row) + (axis === 'u' ? 0 : 1)),
      );
      return shakePx * (sway! + (isBoardOn ? motor! : 0)) + ((axis === 'u' ? 0.8 : 0.6) * driftPx * time) / 60;
    };
    const picture = shakePx > 0 || driftPx > 0 ? shaken(scene, offset) : scene;

    const means = meansOf(picture);
    this.#followed = this.#followed.map((mean, i) => mean + (means[i]! - mean) / (FOLLOWS_IN_SECONDS * fps));
    const gain = (this.#set[0]! / this.#followed[0]!) ** autoExposure * (1 + 0.02 * autoExposure * Math.sin(time / 9));
    for (const [i, name] of PLANES.entries()) {
      if (autoExposure + flicker + noiseLevels === 0) break;
      const tint = i === 0 ? 0 : 0.5 * autoExposure * (this.#set[i]! - this.#followed[i]!);
      const gainAt = (row: number): number => gain * (1 + flicker * Math.sin(2 * Math.PI * FLICKER_HZ * timeOf(row)));
      this.#expose(picture[name], picture.width / (i === 0 ? 1 : 2), ZERO[name], tint, gainAt);
    }
    if (caption) burnCaption(picture, time);
    return picture;
  }

  #expose(plane: Uint8Array, width: number, zero: number, tint: number, gainAt: (row: number) => number): void {
    const out = new Uint8ClampedArray(plane.buffer, plane.byteOffset, plane.length);
    for (let start = 0; start < plane.length; start += width) {
      const gain = Math.round(256 * gainAt(start / plane.length));
      const lift = Math.round(256 * (zero + tint) - zero * gain + 128);
      const noise = this.#noise.subarray(this.#random.whole(0, NOISE_SAMPLES - 1));
      exposeRow(out.subarray(start, start + width), gain | 0, lift | 0, noise);
    }
  }
}

/** `gain` and `lift` are whole 256ths. */
function exposeRow(row: Uint8ClampedArray, gain: number, lift: number, noise: Int16Array): void {
  for (let i = 0; i < row.length; i++) row[i] = (Math.imul(row[i]!, gain) + lift + noise[i]!) >> 8;
}

const SAMPLE_STRIDE = 97;

const meansOf = (picture: Picture): number[] =>
  PLANES.map((name) => {
    const plane = picture[name];
    let total = 0;
    for (let i = 0; i < plane.length; i += SAMPLE_STRIDE) total += plane[i]!;
    return total / Math.ceil(plane.length / SAMPLE_STRIDE) - ZERO[name];
  });

/** Moves each row by its own offset in pixels. `row` runs from 0 to 1. */
function shaken(picture: Picture, offset: (axis: 'u' | 'v', row: number) => number): Picture {
  const [y, u, v] = PLANES.map((name) => {
    const shrink = name === 'y' ? 1 : 2;
    const [source, width, height] = [picture[name], picture.width / shrink, picture.height / shrink];
    const plane = new Uint8Array(source.length);
    for (let row = 0; row < height; row++) {
      const across = -offset('u', row / height) / shrink;
      const down = Math.max(0, Math.min(height - 1.001, row - offset('v', row / height) / shrink));
      const whole = Math.floor(across);
      const [right, lower] = [Math.round(256 * (across - whole)), Math.round(256 * (down % 1))];
      const [from, to] = [source.subarray(Math.floor(down) * width), plane.subarray(row * width, (row + 1) * width)];
      shiftRow(from, to, whole | 0, right | 0, lower | 0);
    }
    return plane;
  });
  return { ...picture, y: y!, u: u!, v: v! };
}

/** Samples the first two rows of `from`, `whole` pixels and `right` 256ths along and `lower` 256ths down. */
function shiftRow(from: Uint8Array, to: Uint8Array, whole: number, right: number, lower: number): void {
  const width = to.length;
  for (let column = 0; column < width; column++) {
    const i = Math.max(0, Math.min(width - 2, column + whole));
    const above = Math.imul(from[i]!, 256 - right) + Math.imul(from[i + 1]!, right);
    const below = Math.imul(from[i + width]!, 256 - right) + Math.imul(from[i + width + 1]!, right);
    to[column] = (Math.imul(above, 256 - lower) + Math.imul(below, lower) + 32768) >> 16;
  }
}

const TICKER = { rowsOfPicture: 0.03, widthsPerSecond: 0.2 };

/** Blocks that look like letters from a distance, white on a dark band. */
function burnCaption({ width, height, y }: Picture, time: number): void {
  const dot = Math.max(1, Math.round((TICKER.rowsOfPicture * height) / 7));
  const scrolled = Math.floor(time * TICKER.widthsPerSecond * width);
  for (let row = 0; row < 7 * dot; row++) {
    for (let column = 0; column < width; column++) {
      const [across, down] = [Math.floor((column + scrolled) / dot), Math.floor(row / dot)];
      const letter = Math.imul((across >> 2) + 1, 0x9e3779b1) >>> 8;
      const isInk = letter % 6 > 0 && across % 4 < 3 && down % 6 > 0 && (letter >> (3 * down + (across % 4))) & 1;
      y[(height - 7 * dot + row) * width + column] = isInk ? 235 : 30;
    }
  }
}
