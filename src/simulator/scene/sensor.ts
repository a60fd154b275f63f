import type { Random } from '../../maths/random.ts';
import type { Picture } from '../../video/frame.ts';
import { blur } from './blur.ts';

/** What a camera and its codec do to the light. Levels are of 255. */
export interface Sensor {
  readonly blurPx: number;
  readonly sharpening: number;
  readonly noiseLevels: number;
  /** The step to which block frequencies are rounded; 0 for no compression. */
  readonly quantum: number;
}

export const randomSensor = (random: Random): Sensor => ({
  blurPx: random.between(0.2, 1.1),
  sharpening: random.chance(0.35) ? random.between(0, 0.8) : 0,
  noiseLevels: random.between(0.3, 4) * random.next(),
  quantum: random.chance(0.75) ? random.between(3, 22) : 0,
});

const GAMMA_STEPS = 4095;
const GAMMA = Float32Array.from({ length: GAMMA_STEPS + 1 }, (_, i) => (i / GAMMA_STEPS) ** (1 / 2.2));
const encode = (light: number): number => GAMMA[light >= 1 ? GAMMA_STEPS : (light * GAMMA_STEPS) | 0]!;

/** Turns linear red, green and blue into a picture. `width` and `height` must be even. */
export function develop(light: Float32Array, width: number, height: number, sensor: Sensor, random: Random): Picture {
  const y = new Float32Array(width * height);
  const u = new Float32Array(y.length / 4).fill(128);
  const v = u.slice();
  for (let row = 0, i = 0; row < height; row++) {
    for (let column = 0; column < width; column++, i++) {
      const red = encode(light[3 * i]!);
      const blue = encode(light[3 * i + 2]!);
      const luma = 0.2126 * red + 0.7152 * encode(light[3 * i + 1]!) + 0.0722 * blue;
      const pair = (row >> 1) * (width >> 1) + (column >> 1);
      y[i] = 16 + 219 * luma;
      u[pair]! += ((blue - luma) * 56) / 1.8556;
      v[pair]! += ((red - luma) * 56) / 1.5748;
    }
  }
  const record = (plane: Float32Array, shrink: number): Uint8Array => {
    const [columns, rows] = [width / shrink, height / shrink];
    blur(plane, columns, rows, sensor.blurPx / shrink);
    if (sensor.sharpening > 0 && shrink === 1) sharpen(plane, columns, rows, sensor.sharpening);
    // Uniform noise has a deviation of its range over the root of 12.
    const range = (sensor.noiseLevels * Math.sqrt(12)) / shrink;
    for (let i = 0; i < plane.length && range > 0; i++) plane[i]! += (random.next() - 0.5) * range;
    if (sensor.quantum > 0) compress(plane, columns, rows, sensor.quantum);
    return new Uint8Array(new Uint8ClampedArray(plane).buffer);
  };
  return { width, height, y: record(y, 1), u: record(u, 2), v: record(v, 2) };
}

function sharpen(plane: Float32Array, width: number, height: number, amount: number): void {
  const soft = plane.slice();
  blur(soft, width, height, 1.4);
  for (let i = 0; i < plane.length; i++) plane[i]! += amount * (plane[i]! - soft[i]!);
}

/** Rounds the frequencies of each block of 4 by 4, as a video codec does. The mean is kept, as prediction keeps it. */
function compress(plane: Float32Array, width: number, height: number, quantum: number): void {
  for (let top = 0; top + 4 <= height; top += 4) {
    for (let corner = top * width; corner + 4 <= (top + 1) * width; corner += 4) {
      transformBlock(plane, corner, width);
      for (let k = 1; k < 16; k++) {
        const i = corner + (k >> 2) * width + (k & 3);
        plane[i] = Math.round(plane[i]! / quantum) * quantum;
      }
      transformBlock(plane, corner, width);
    }
  }
}

/** The Walsh-Hadamard transform, which is its own inverse. */
function transformBlock(plane: Float32Array, corner: number, width: number): void {
  for (let k = 0; k < 8; k++) {
    const step = k < 4 ? 1 : width;
    const i = corner + (k < 4 ? k * width : k - 4);
    const sum = plane[i]! + plane[i + step]!;
    const difference = plane[i]! - plane[i + step]!;
    const farSum = plane[i + 2 * step]! + plane[i + 3 * step]!;
    const farDifference = plane[i + 2 * step]! - plane[i + 3 * step]!;
    plane[i] = (sum + farSum) / 2;
    plane[i + step] = (difference + farDifference) / 2;
    plane[i + 2 * step] = (sum - farSum) / 2;
    plane[i + 3 * step] = (difference - farDifference) / 2;
  }
}
