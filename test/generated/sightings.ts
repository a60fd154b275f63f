// What a tracker would report of a generated throw, through a camera drawn from the seed.

import { type Camera, pixelsPerMm, toPixel } from '../../src/calibration/camera.ts';
import type { Table } from '../../src/calibration/table.ts';
import type { Pixel, Point3 } from '../../src/calibration/units.ts';
import type { Random } from '../../src/maths/random.ts';
import { steps } from '../../src/maths/statistics.ts';
import type { Frame, Picture } from '../../src/video/frame.ts';
import { exposureOf, sightingOf } from '../../src/vision/ball/ball-track.ts';
import type { Played, Player } from './throws.ts';

export interface Rig {
  table: Table;
  fps: number;
  /** As shares of a frame's period. */
  exposure: number;
  readout: number;
  /** With no lamp, the light is too even for shadows. */
  lamp?: Point3;
}

const [WIDTH, HEIGHT] = [1280, 720];
const LIT = 130;
const grey = new Uint8Array((WIDTH * HEIGHT) / 4).fill(128);
const EMPTY: Picture = { width: WIDTH, height: HEIGHT, y: new Uint8Array(WIDTH * HEIGHT).fill(LIT), u: grey, v: grey };

export function anyRig(random: Random, fps: number, lit: boolean): Rig {
  const height = random.between(650, 1300);
  const tilt = random.between(-0.2, 0.2);
  const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
  const camera: Camera = {
    width: WIDTH,
    height: HEIGHT,
    focal: 1.25 * height,
    centre: { u: WIDTH / 2, v: HEIGHT / 2 },
    k1: random.between(-0.1, 0.02),
    k2: 0,
    position: { x: 350, y: -height * Math.tan(tilt), z: height },
    rotation: [1, 0, 0, 0, cos, sin, 0, sin, -cos],
  };
  const field = {
    lengthMm: 700,
    widthMm: 430,
    stripeMm: 2.5,
    endZoneMm: 70,
    walls: { left: -900, right: 1600, top: -900, bottom: 900, errorMm: 1 },
    goal: { widthMm: 100, crossbarMm: 48, behindGoalLineMm: 70 },
  };
  const [bearing, z] = [random.angle(), random.between(900, 2200)];
  const out = z * random.between(0.5, 1);
  return {
    table: { field, camera, emptyBoard: EMPTY },
    fps,
    exposure: random.between(0.15, 0.6),
    readout: random.between(0.3, 0.9) * (random.chance(0.85) ? 1 : -1),
    lamp: lit ? { x: 350 + out * Math.cos(bearing), y: out * Math.sin(bearing), z } : undefined,
  };
}

/** The frames hold shadows and nothing else, which is all that the judges look for in them. */
export function sighted({ path }: Played, players: readonly Player[], rig: Rig, random: Random) {
  const { camera } = rig.table;
  const periodMs = 1000 / rig.fps;
  const launchMs = 100 + random.between(0, periodMs);
  const ballAt = (ms: number): Point3 => {
    const since = Math.min(Math.max(0, ms - launchMs), path.length - 1.001);
    const [a, b, share] = [path[Math.floor(since)]!, path[Math.floor(since) + 1]!, since % 1];
    return { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y), z: a.z + share * (b.z - a.z) };
  };
  const shadowOf = (p: Point3): Pixel => {
    const reach = p.z / (rig.lamp!.z - p.z);
    return toPixel(camera, { x: p.x + reach * (p.x - rig.lamp!.x), y: p.y + reach * (p.y - rig.lamp!.y) });
  };
  const seenAt = (p: Point3): Pixel => toPixel(camera, p, p.z);
  const exposed = (frame: number, share: number, project: (p: Point3) => Pixel): Pixel => {
    const ms = (frame + share * rig.exposure) * periodMs;
    const read = (row: number) => project(ballAt(ms + (row / HEIGHT - 0.5) * rig.readout * periodMs));
    return read(read(project(ballAt(ms)).v).v);
  };
  const scale = pixelsPerMm(camera, path[0]!);
  const standing = rig.lamp
    ? players.flatMap(({ centre }) => steps(4, 32, 4).map((z) => shadowOf({ ...centre, z })))
    : [];
  const background = shaded(EMPTY, standing, 4 * scale);

  const indexes = steps(0, (launchMs + path.length) / periodMs - 1);
  const flying = (frame: number) => (frame - rig.exposure / 2 - 0.2) * periodMs > launchMs;
  const frames = indexes.map((index): Frame => {
    let y: Uint8Array | undefined;
    const cast = () => (rig.lamp ? steps(-0.5, 0.5, 0.1).map((share) => exposed(index, share, shadowOf)) : []);
    const time = index / rig.fps;
    return {
      ...EMPTY,
      index,
      time,
      fileTime: time,
      get y() {
        y ??= shaded(background, cast(), 3 * scale).y;
        return y;
      },
    };
  });
  const streaks = indexes.filter(flying).flatMap((frame) => {
    const [from, to] = [exposed(frame, -0.5, seenAt), exposed(frame, 0.5, seenAt)];
    if (!(to.u > 0 && to.v > 0 && to.u < WIDTH && to.v < HEIGHT)) return [];
    // Over a figure the streak is sometimes lost, and otherwise found less well than the tracker knows.
    const heads = players.map(({ centre }) => seenAt({ ...centre, z: 25 }));
    const overlapped = heads.some(({ u, v }) => Math.hypot(u - to.u, v - to.v) < 9 * scale);
    if (overlapped && random.chance(0.2)) return [];
    const errorPx = 0.3 + 0.02 * Math.hypot(to.u - from.u, to.v - from.v);
    const off = ({ u, v }: Pixel) => {
      const deviation = errorPx * (overlapped ? 3 : 1.4);
      return { u: u + random.normal(deviation), v: v + random.normal(deviation) };
    };
    return [{ frame, time: frame / rig.fps, from: off(from), to: off(to), widthPx: 5 * scale, errorPx: 1.4 * errorPx }];
  });
  const track = {
    streaks,
    launch: seenAt(path[0]!),
    rest: streaks.at(-1)?.to,
    background,
    frames,
    exposures: frames.map(exposureOf),
  };
  return { ...sightingOf(track, rig.table, players), frames };
}

function shaded(picture: Picture, spots: readonly Pixel[], radius: number): Picture {
  if (spots.length === 0) return picture;
  const y = picture.y.slice();
  for (const spot of spots) {
    for (let v = Math.max(0, Math.ceil(spot.v - radius)); v < Math.min(HEIGHT, spot.v + radius); v++) {
      for (let u = Math.max(0, Math.ceil(spot.u - radius)); u < Math.min(WIDTH, spot.u + radius); u++) {
        if (Math.hypot(u - spot.u, v - spot.v) < radius) y[v * WIDTH + u] = 0.88 * LIT;
      }
    }
  }
  return { ...picture, y };
}
