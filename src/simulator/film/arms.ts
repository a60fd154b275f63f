// Arms cover too much of the picture to trace in every frame. They are laid over it as shaded capsules, with soft
// shadows, and so hide whatever they overlap.
import { type Camera, toPixel } from '../../calibration/camera.ts';
import type { Point3 } from '../../calibration/units.ts';
import type { Picture } from '../../video/frame.ts';
import type { Lighting } from '../scene/light.ts';
import { type Capsule, moved, UP } from '../scene/solid.ts';

/** A capsule as the camera sees it, in pixels. */
interface Blot {
  readonly u: number;
  readonly v: number;
  readonly du: number;
  readonly dv: number;
  readonly radius: number;
  /** The width of its edge. */
  readonly soft: number;
}

export interface Limb extends Capsule {
  /** How far it moves while the shutter is open. */
  readonly blurMm: number;
  /** The width of its stripes, if it has any. */
  readonly stripeMm?: number;
}

const GAMMA = 1 / 2.2;
/** With no lamp, an arm still takes this share of the light from the board under it. */
const EVEN_LIGHT = { toward: UP, share: 0.2, softMm: 12 };

export function layArms(picture: Picture, limbs: readonly Limb[], camera: Camera, lighting: Lighting): void {
  if (limbs.length === 0) return;
  for (const lamp of lighting.lamps.length > 0 ? lighting.lamps : [EVEN_LIGHT]) {
    const onSurface = (point: Point3): Point3 => moved(point, lamp.toward, -point.z / lamp.toward.z);
    const blots = limbs.map(({ from, to, radius, blurMm }) =>
      blotOf(camera, onSurface(from), onSurface(to), radius, blurMm + lamp.softMm * (3 + to.z / 25), 2),
    );
    shade(picture, blots, 1 - (1 - lamp.share) ** GAMMA);
  }
  for (const limb of limbs.toSorted((a, b) => a.from.z + a.to.z - b.from.z - b.to.z)) {
    const blot = blotOf(camera, limb.from, limb.to, limb.radius, 1 + limb.blurMm, 1);
    paint(picture, blot, limb, lighting);
  }
}

function blotOf(camera: Camera, from: Point3, to: Point3, radiusMm: number, softMm: number, shrink: number): Blot {
  const [a, b] = [toPixel(camera, from, from.z), toPixel(camera, to, to.z)];
  const { x, y, z } = moved(camera.position, moved(from, to, 1), -0.5);
  const scale = camera.focal / Math.hypot(x, y, z) / shrink;
  const [u, v, du, dv] = [a.u / shrink, a.v / shrink, (b.u - a.u) / shrink, (b.v - a.v) / shrink];
  return { u, v, du, dv, radius: radiusMm * scale, soft: Math.max(1, softMm * scale) };
}

/** Calls `row` with the columns that a blot may touch in each of its rows. */
function spans(blot: Blot, width: number, height: number, row: (v: number, first: number, last: number) => void): void {
  const { u, v, du, dv } = blot;
  const reach = blot.radius + blot.soft / 2;
  const last = Math.min(height - 1, Math.max(v, v + dv) + reach);
  for (let at = Math.max(0, Math.ceil(Math.min(v, v + dv) - reach)); at <= last; at++) {
    const a = u + du * Math.max(0, Math.min(1, (at - reach - v) / (dv || 1e-9)));
    const b = u + du * Math.max(0, Math.min(1, (at + reach - v) / (dv || 1e-9)));
    row(at, Math.max(0, Math.ceil(Math.min(a, b) - reach)), Math.min(width - 1, Math.max(a, b) + reach));
  }
}

/** Darkens the picture under blots that are given at the size of its colour planes. */
function shade({ width, height, y, u, v }: Picture, blots: readonly Blot[], depth: number): void {
  const columns = width / 2;
  const cover = new Uint8Array(u.length);
  for (const blot of blots) {
    const { du, dv, radius, soft } = blot;
    const perLength = 1 / (du * du + dv * dv + 1e-9);
    spans(blot, columns, height / 2, (row, first, last) => {
      for (let column = first, i = row * columns + first; column <= last; column++, i++) {
        if (cover[i] === 255) continue;
        const a = column - blot.u;
        const b = row - blot.v;
        const along = Math.max(0, Math.min(1, (a * du + b * dv) * perLength));
        const inside = 0.5 + (radius - Math.sqrt((a - along * du) ** 2 + (b - along * dv) ** 2)) / soft;
        cover[i] = Math.max(cover[i]!, Math.min(255, 255 * inside));
      }
    });
  }
  for (let row = 0, i = 0; row < height / 2; row++) {
    for (let at = 2 * row * width; at < (2 * row + 1) * width; at += 2, i++) {
      if (cover[i] === 0) continue;
      const keeps = (256 - cover[i]! * depth) | 0;
      y[at] = 16 + (((y[at]! - 16) * keeps + 128) >> 8);
      y[at + 1] = 16 + (((y[at + 1]! - 16) * keeps + 128) >> 8);
      y[at + width] = 16 + (((y[at + width]! - 16) * keeps + 128) >> 8);
      y[at + width + 1] = 16 + (((y[at + width + 1]! - 16) * keeps + 128) >> 8);
      u[i] = 128 + (((u[i]! - 128) * keeps + 128) >> 8);
      v[i] = 128 + (((v[i]! - 128) * keeps + 128) >> 8);
    }
  }
}

function paint({ width, height, y, u, v }: Picture, blot: Blot, limb: Limb, { exposure, lamps }: Lighting): void {
  const [red, green, blue] = limb.colour.map((part, c) => Math.min(1, part * exposure[c]!) ** GAMMA);
  const luma = 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
  const [blueness, redness] = [((blue! - luma) * 224) / 1.8556, ((red! - luma) * 224) / 1.5748];
  const toward = lamps[0]?.toward ?? UP;
  const { du, dv, radius, soft } = blot;
  const perLength = 1 / (du * du + dv * dv + 1e-9);
  const { x, y: across, z } = moved(limb.to, limb.from, -1);
  const stripes = limb.stripeMm ? Math.hypot(x, across, z) / limb.stripeMm : 0;
  spans(blot, width, height, (row, first, last) => {
    for (let column = first, i = row * width + first; column <= last; column++, i++) {
      const along = Math.max(0, Math.min(1, ((column - blot.u) * du + (row - blot.v) * dv) * perLength));
      const a = (column - blot.u - along * du) / radius;
      const b = (row - blot.v - along * dv) / radius;
      const out = a * a + b * b;
      const share = Math.min(1, 0.5 + (radius * (1 - out)) / (2 * soft));
      if (share <= 0) continue;
      const lit = (0.97 - 0.27 * out + 0.18 * (a * toward.x + b * toward.y)) * ((along * stripes) & 1 ? 0.55 : 1);
      y[i]! += share * (16 + 219 * luma * Math.min(1, lit) - y[i]!) + 0.5;
      if ((row | column) & 1) continue;
      const pair = (row * width + 2 * column) >> 2;
      u[pair]! += share * (128 + blueness * lit - u[pair]!) + 0.5;
      v[pair]! += share * (128 + redness * lit - v[pair]!) + 0.5;
    }
  });
}
