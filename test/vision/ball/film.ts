// A small striped field from far overhead, a millimetre to the pixel, on which the simulator films flat things.
import type { Camera } from '../../../src/calibration/camera.ts';
import type { Pixel } from '../../../src/calibration/units.ts';
import { Random } from '../../../src/maths/random.ts';
import { steps } from '../../../src/maths/statistics.ts';
import { Studio } from '../../../src/simulator/film/studio.ts';
import { fromLevels } from '../../../src/simulator/scene/colour.ts';
import { flatSlab } from '../../../src/simulator/scene/solid.ts';
import type { Frame } from '../../../src/video/frame.ts';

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

const FAR_MM = 1e5;
const camera: Camera = {
  width: WIDTH,
  height: HEIGHT,
  focal: FAR_MM,
  centre: { u: 0, v: 0 },
  k1: 0,
  k2: 0,
  position: { x: 0, y: 0, z: FAR_MM },
  rotation: [1, 0, 0, 0, 1, 0, 0, 0, -1],
};
const stripe = { heading: 0, lengthMm: 3, widthMm: 4 * HEIGHT, cornerMm: 0, colour: fromLevels(WHITE) };
const marks = steps(38, WIDTH, 40).map((x) => ({ ...stripe, centre: { x, y: 0 } }));
const studio = new Studio({
  camera,
  paint: { turf: fromLevels(GRASS), surround: fromLevels(GRASS), marks },
  lighting: { lamps: [], ambient: 1, exposure: [1, 1, 1], glare: 0, gloss: 0 },
  sensor: { blurPx: 0.2, sharpening: 0, noiseLevels: 0, quantum: 0 },
  furniture: [],
});

/** Later things are drawn over earlier ones. Only those the size of a ball are blurred. */
export function film(
  things: readonly Thing[],
  { fps = 60, seconds = 0.9, exposure = 0.4, light }: Filming = {},
): Frame[] {
  const random = new Random(7);
  const noise = Float32Array.from({ length: 9973 }, () => random.normal());
  const solidsAt = (time: number, isSmall: boolean) =>
    things.flatMap(({ at, colour, size: [a, b] = [5.3, 3.3] }, layer) => {
      const { u, v } = at(time);
      const slab = flatSlab(
        { x: u, y: v, z: 1 + layer },
        0,
        [a, b, 0.1],
        Math.min(a, b),
        fromLevels(colour ?? [0, 0, 0]),
      );
      return isSmall === a <= BALL_PX ? [{ ...slab, opacity: colour ? 1 : 0.6 }] : [];
    });
  return Array.from({ length: Math.round(seconds * fps) }, (_, index) => {
    const instants = steps(0.5, INSTANTS).map((instant) => (index + exposure * (instant / INSTANTS - 0.5)) / fps);
    const picture = studio.draw(
      [solidsAt(index / fps, false)],
      instants.map((time) => solidsAt(time, true)),
    );
    for (const [plane, zero, shrink] of [
      [picture.y, 16, 1],
      [picture.u, 128, 2],
      [picture.v, 128, 2],
    ] as const) {
      for (let at = 0, grain = random.whole(0, noise.length); at < plane.length; at++) {
        const pixel = { u: (at * shrink) % WIDTH, v: shrink * Math.floor((at * shrink) / WIDTH) };
        const gain = Math.sqrt(light?.(pixel, index) ?? 1);
        plane[at] = zero + (plane[at]! - zero) * gain + noise[grain++ % noise.length]! / shrink + 0.5;
      }
    }
    return { ...picture, index, time: index / fps, fileTime: index / fps };
  });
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
