// A small striped field filmed with motion blur, a shadow and noise. Light is mixed before the gamma, as in a camera.
import type { Pixel } from '../../../src/calibration/units.ts';
import { Random } from '../../../src/maths/random.ts';
import type { Frame } from '../../../src/video/frame.ts';
import { fromRgb } from '../../../src/video/pictures/rgb.ts';

type Rgb = readonly [number, number, number];

export const BALL_PX = 10;
export const WHITE: Rgb = [235, 232, 225];
export const BROWN: Rgb = [125, 70, 38];
export const SKIN: Rgb = [195, 140, 110];
const GRASS: Rgb = [35, 115, 48];
const [WIDTH, HEIGHT] = [400, 200];
const INSTANTS = 16;

export interface Thing {
  at: (seconds: number) => Pixel;
  /** With no colour, it is a shadow. */
  colour?: Rgb;
  /** Half its length along u, and half its width. */
  size?: readonly [number, number];
}

export interface Filming {
  fps?: number;
  seconds?: number;
  /** As a share of a frame's period. */
  exposure?: number;
  /** What the light is multiplied by. */
  light?: (pixel: Pixel, frame: number) => number;
}

const ground = new Float32Array(WIDTH * HEIGHT * 3).map((_, at) => {
  const painted = Math.floor(at / 3) % 40 >= 37;
  return (painted ? WHITE : GRASS)[at % 3]! ** 2;
});

/** Later things are drawn over earlier ones. */
export function film(
  things: readonly Thing[],
  { fps = 60, seconds = 0.9, exposure = 0.4, light }: Filming = {},
): Frame[] {
  const random = new Random(7);
  const noise = Float32Array.from({ length: 9973 }, () => random.normal(1.5));
  return Array.from({ length: Math.round(seconds * fps) }, (_, index) => {
    const lit = ground.slice();
    for (const thing of things) draw(lit, thing, index / fps, exposure / fps);
    const data = new Uint8ClampedArray(lit.length);
    for (let at = 0, grain = random.whole(0, noise.length); at < lit.length; at += 3) {
      const gain = light?.({ u: (at / 3) % WIDTH, v: Math.floor(at / 3 / WIDTH) }, index) ?? 1;
      for (let k = at; k < at + 3; k++) data[k] = Math.sqrt(lit[k]! * gain) + noise[grain++ % noise.length]!;
    }
    const picture = fromRgb({ width: WIDTH, height: HEIGHT, data: new Uint8Array(data.buffer) });
    return { ...picture, index, time: index / fps, fileTime: index / fps };
  });
}

function draw(lit: Float32Array, { at, colour, size: [a, b] = [5.3, 3.3] }: Thing, time: number, open: number): void {
  const cover = new Map<number, number>();
  const instants = a > BALL_PX ? 1 : INSTANTS;
  for (let instant = 0; instant < instants; instant++) {
    const centre = at(time + open * ((instant + 0.5) / instants - 0.5));
    for (let v = Math.max(0, Math.floor(centre.v - b - 1)); v < Math.min(HEIGHT, centre.v + b + 1); v++)
      for (let u = Math.max(0, Math.floor(centre.u - a - 1)); u < Math.min(WIDTH, centre.u + a + 1); u++) {
        const inside = 0.5 + (1 - Math.hypot((u - centre.u) / a, (v - centre.v) / b)) * b;
        if (inside > 0) cover.set(v * WIDTH + u, (cover.get(v * WIDTH + u) ?? 0) + Math.min(inside, 1) / instants);
      }
  }
  for (const [pixel, share] of cover)
    for (let k = 0; k < 3; k++) {
      const under = lit[3 * pixel + k]!;
      lit[3 * pixel + k] = under + share * ((colour ? colour[k]! ** 2 : 0.4 * under) - under);
    }
}

export const LAUNCH = { u: 50, v: 60, seconds: 0.257 };

/** Waits at `LAUNCH`, flies at `speed` pixels a second for `flight` seconds, then rebounds at a slant and slows to rest. */
export const thrown =
  (speed = 1800, flight = 0.13) =>
  (seconds: number): Pixel => {
    const since = Math.max(0, seconds - LAUNCH.seconds);
    const flown = speed * Math.min(since, flight);
    const rolled = 45 * (1 - (1 - Math.min(Math.max(since - flight, 0) / 0.15, 1)) ** 2);
    return { u: LAUNCH.u + 0.98 * flown - 0.3 * rolled, v: LAUNCH.v + 0.2 * flown + 0.95 * rolled };
  };
