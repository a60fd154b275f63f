import { type Camera, pixelsPerMm, toBoard, toPixel } from '../../calibration/camera.ts';
import { beyondRectangle, relativeTo } from '../../observations/base.ts';
import { type Bounds, type Lighting, Shadow } from './light.ts';
import type { Paint } from './paint.ts';
import { hullOf, Ray, type Solid, uniform } from './solid.ts';

/** Four rays a pixel on a rotated grid. Each also looks at another moment of the exposure, which blurs what moves. */
const RAYS = 4;
const ACROSS = [-0.375, 0.125, 0.375, -0.125];
const DOWN = [-0.125, -0.375, 0.125, 0.375];
const MOMENT = [-0.375, 0.125, -0.125, 0.375];

/** Marks are sorted out by squares of this many pixels, so that each pixel tests only those near it. */
const TILE = 16;

/** A painted board seen through a camera. It draws any solids on that board. */
export class Stage {
  readonly camera: Camera;
  /** The part of the surface in view. */
  readonly bounds: Bounds;
  /** For each pixel, the place on the surface (2 numbers) and its paint (3). */
  readonly #floor: Float32Array;
  readonly #paint: Float32Array;
  /** For each ray, how far off the nearest solid is, and its index plus one. */
  readonly #depth: Float32Array;
  readonly #nearest: Uint16Array;
  readonly #ray = new Ray();

  constructor(camera: Camera, paint: Paint) {
    const { width, height } = camera;
    this.camera = camera;
    this.#floor = new Float32Array(width * height * 2);
    this.#paint = new Float32Array(width * height * 3);
    this.#depth = new Float32Array(width * height * RAYS);
    this.#nearest = new Uint16Array(width * height * RAYS);
    const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (let i = 0; i < width * height; i++) {
      const { x, y } = toBoard(camera, { u: i % width, v: Math.floor(i / width) });
      this.#floor[2 * i] = x;
      this.#floor[2 * i + 1] = y;
      for (let c = 0; c < 3; c++) this.#paint[3 * i + c] = paint.surround[c]!;
      bounds.left = Math.min(bounds.left, x);
      bounds.right = Math.max(bounds.right, x);
      bounds.top = Math.min(bounds.top, y);
      bounds.bottom = Math.max(bounds.bottom, y);
    }
    this.bounds = bounds;
    for (let top = 0; top < height; top += TILE)
      for (let left = 0; left < width; left += TILE) this.#paintTile(paint, left, top);
  }

  /** The light that reaches each pixel, as linear red, green and blue. */
  draw(all: readonly Solid[], lighting: Lighting): Float32Array {
    const whole = { left: 0, top: 0, right: this.camera.width, bottom: this.camera.height };
    const near = all.filter((solid) => this.#isNearView(solid));
    return this.drawPart(near, lighting, whole, this.bounds);
  }

  /** The same for the pixels of `part`, without its right and bottom edges. Shadows are cast only within `surface`. */
  drawPart(near: readonly Solid[], lighting: Lighting, part: Bounds, surface: Bounds): Float32Array {
    const solids = near.map(uniform);
    const shadows = lighting.lamps.map((lamp) => new Shadow(lamp, surface, solids));
    const { width } = this.camera;
    const nearest = this.#nearest;
    for (let row = part.top * width; row < part.bottom * width; row += width) {
      this.#depth.fill(Infinity, (row + part.left) * RAYS, (row + part.right) * RAYS);
      nearest.fill(0, (row + part.left) * RAYS, (row + part.right) * RAYS);
    }
    for (const [index, solid] of solids.entries()) this.#trace(solid, index + 1, part);
    const { ambient, exposure, glare } = lighting;
    const light = new Float32Array(3 * (part.right - part.left) * (part.bottom - part.top));
    for (let row = part.top * width, out = 0; row < part.bottom * width; row += width) {
      for (let i = row + part.left; i < row + part.right; i++, out += 3) {
        let lit = ambient;
        for (const shadow of shadows)
          lit += shadow.lamp.share * shadow.reaches(this.#floor[2 * i]!, this.#floor[2 * i + 1]!, 0);
        let open = 1;
        for (let k = 0, rays = 1; k < RAYS; k++, rays++) {
          const index = nearest[i * RAYS + k]!;
          // Successive rays that meet the same solid share its shading.
          if (k + 1 < RAYS && nearest[i * RAYS + k + 1] === index) continue;
          if (index > 0) open -= this.#shade(solids[index - 1]!, i, k, rays, lighting, shadows, light, out);
          rays = 0;
        }
        for (let c = 0; c < 3; c++) {
          light[out + c] = (light[out + c]! + open * (this.#paint[3 * i + c]! + glare) * lit) * exposure[c]!;
        }
      }
    }
    return light;
  }

  #paintTile(paint: Paint, left: number, top: number): void {
    const { width, height } = this.camera;
    const middle = toBoard(this.camera, { u: left + TILE / 2, v: top + TILE / 2 });
    const scale = pixelsPerMm(this.camera, middle);
    for (const mark of paint.marks) {
      const { centre, heading, lengthMm, widthMm, cornerMm, colour } = mark;
      if (Math.abs(middle.x - centre.x) + Math.abs(middle.y - centre.y) > lengthMm + widthMm + (2 * TILE) / scale)
        continue;
      const { ahead, aside } = relativeTo(mark, middle);
      if (beyondRectangle(ahead, aside, lengthMm / 2, widthMm / 2, cornerMm) * scale > TILE) continue;
      const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
      for (let v = top; v < Math.min(height, top + TILE); v++) {
        for (let i = v * width + left; i < v * width + Math.min(width, left + TILE); i++) {
          const x = this.#floor[2 * i]! - centre.x;
          const y = this.#floor[2 * i + 1]! - centre.y;
          const beyond = beyondRectangle(x * cos + y * sin, y * cos - x * sin, lengthMm / 2, widthMm / 2, cornerMm);
          const cover = Math.min(1, 0.5 - beyond * scale);
          for (let c = 0; c < 3 && cover > 0; c++)
            this.#paint[3 * i + c]! += cover * (colour[c]! - this.#paint[3 * i + c]!);
        }
      }
    }
  }

  /** Far outside the view a lens's polynomial folds back, so such solids must not be projected at all. */
  #isNearView(solid: Solid): boolean {
    const { left, top, right, bottom } = this.bounds;
    const [{ x, y }, reach] = 'radius' in solid ? [solid.from, 60 + 6 * solid.radius] : [solid.centre, 60];
    return x > left - reach && x < right + reach && y > top - reach && y < bottom + reach;
  }

  #trace(solid: Solid, index: number, part: Bounds): void {
    const { camera } = this;
    const { points, radius } = hullOf(solid);
    const pixels = points.map((point) => toPixel(camera, point, point.z));
    const top = Math.max(...points.map(({ z }) => z));
    const pad = 0.6 + (1.2 * radius * camera.focal) / (camera.position.z - top);
    const [us, vs] = [pixels.map(({ u }) => u), pixels.map(({ v }) => v)];
    // A short capsule keeps within `pad` of the line through its ends, whose normal this is.
    const span = Math.hypot(us[1]! - us[0]!, vs[1]! - vs[0]!);
    const [nu, nv] =
      'radius' in solid && span > 1 && span < 100 ? [(vs[0]! - vs[1]!) / span, (us[1]! - us[0]!) / span] : [0, 0];
    const firstU = Math.max(part.left, Math.ceil(Math.min(...us) - pad));
    const lastU = Math.min(camera.width - 2, part.right - 1, Math.max(...us) + pad);
    const lastV = Math.min(camera.height - 2, part.bottom - 1, Math.max(...vs) + pad);
    for (let v = Math.max(part.top, Math.ceil(Math.min(...vs) - pad)); v <= lastV; v++) {
      for (let i = v * camera.width + firstU; i <= v * camera.width + lastU; i++) {
        if (Math.abs((i - v * camera.width - us[0]!) * nu + (v - vs[0]!) * nv) > pad) continue;
        for (let k = 0; k < RAYS; k++) {
          const reach = this.#aim(i, k, solid).hit(solid);
          if (reach >= this.#depth[i * RAYS + k]! || reach * this.#ray.dz + this.#ray.z < 0) continue;
          this.#depth[i * RAYS + k] = reach;
          this.#nearest[i * RAYS + k] = index;
        }
      }
    }
  }

  #aim(pixel: number, k: number, { smear }: Solid): Ray {
    const { position, width } = this.camera;
    const floor = this.#floor;
    const ray = this.#ray;
    const i = 2 * pixel;
    const j = i + 2 * width;
    const x = floor[i]! + (floor[i + 2]! - floor[i]!) * ACROSS[k]! + (floor[j]! - floor[i]!) * DOWN[k]! - position.x;
    const y =
      floor[i + 1]! +
      (floor[i + 3]! - floor[i + 1]!) * ACROSS[k]! +
      (floor[j + 1]! - floor[i + 1]!) * DOWN[k]! -
      position.y;
    const shrink = 1 / Math.sqrt(x * x + y * y + position.z * position.z);
    ray.x = smear ? position.x + smear.x * MOMENT[k]! : position.x;
    ray.y = smear ? position.y + smear.y * MOMENT[k]! : position.y;
    ray.z = position.z;
    ray.dx = x * shrink;
    ray.dy = y * shrink;
    ray.dz = -position.z * shrink;
    return ray;
  }

  /** Adds the light of `rays` rays to their pixel, and returns the share of the pixel that they hide. */
  #shade(
    solid: Solid,
    pixel: number,
    k: number,
    rays: number,
    lighting: Lighting,
    shadows: Shadow[],
    light: Float32Array,
    out: number,
  ): number {
    const ray = this.#aim(pixel, k, solid);
    const reach = ray.hit(solid);
    const z = Math.max(0.01, ray.z + reach * ray.dz);
    let diffuse = lighting.ambient * (0.65 + 0.35 * ray.nz);
    let highlight = 0;
    for (const shadow of shadows) {
      const { toward, share } = shadow.lamp;
      const facing = ray.nx * toward.x + ray.ny * toward.y + ray.nz * toward.z;
      if (facing <= 0) continue;
      const lit = share * shadow.reaches(ray.x + reach * ray.dx, ray.y + reach * ray.dy, z);
      diffuse += (lit * facing) / toward.z;
      // The mirrored lamp against the line of sight, taken as straight down.
      const mirrored = 2 * facing * ray.nz - toward.z;
      if (mirrored > 0.7) highlight += lit * lighting.gloss * ((mirrored - 0.7) / 0.3) ** 4;
    }
    const share = ((solid.opacity ?? 1) * rays) / RAYS;
    for (let c = 0; c < 3; c++) light[out + c]! += share * (solid.colour[c]! * diffuse + highlight / 2);
    return share;
  }
}
