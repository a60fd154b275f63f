import type { Point3 } from '../../calibration/units.ts';
import type { Random } from '../../maths/random.ts';
import { blur } from './blur.ts';
import type { Colour } from './colour.ts';
import { direction, hullOf, Ray, type Solid } from './solid.ts';

export interface Lamp {
  /** A unit vector toward it. */
  readonly toward: Point3;
  /** Its share of the light on the open surface. */
  readonly share: number;
  /** How far its shadows are blurred. */
  readonly softMm: number;
}

export interface Lighting {
  readonly lamps: readonly Lamp[];
  /** The share of the light that comes from all round. */
  readonly ambient: number;
  /** The brightness and tint of white paint. */
  readonly exposure: Colour;
  /** The lamps' reflection in the surface, added to every colour. */
  readonly glare: number;
  /** The strength of highlights on plastic. */
  readonly gloss: number;
}

export function randomLighting(random: Random): Lighting {
  const ambient = random.between(0.2, 0.6);
  const count = random.pick([1, 1, 2, 2, 3]);
  const lamps = Array.from({ length: count }, () => ({
    toward: direction(random.angle(), random.between(0.55, 1.5)),
    share: (1 - ambient) / count,
    softMm: random.between(0.4, 3.5),
  }));
  const [level, warmth] = [Math.exp(random.between(-1, 0.25)), random.between(-0.15, 0.4)];
  return {
    lamps,
    ambient,
    exposure: [level * (1 + warmth / 2), level, level * (1 - warmth)],
    glare: random.chance(0.3) ? random.between(0, 0.1) : 0,
    gloss: random.between(0, 0.5),
  };
}

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** What one lamp cannot reach, on a grid of 1 mm over the surface. */
export class Shadow {
  readonly lamp: Lamp;
  readonly #bounds: Bounds;
  readonly #columns: number;
  readonly #rows: number;
  /** The height at which the light bound for each place is stopped. */
  readonly #stopped: Float32Array;
  readonly #shade: Float32Array;

  constructor(lamp: Lamp, bounds: Bounds, solids: readonly Solid[]) {
    this.lamp = lamp;
    this.#bounds = bounds;
    this.#columns = Math.ceil(bounds.right - bounds.left) + 2;
    this.#rows = Math.ceil(bounds.bottom - bounds.top) + 2;
    this.#stopped = new Float32Array(this.#columns * this.#rows);
    this.#shade = new Float32Array(this.#stopped.length);
    for (const solid of solids) this.#cast(solid);
    blur(this.#shade, this.#columns, this.#rows, lamp.softMm);
  }

  /** The share of the lamp's light that reaches a place, from 0 to 1. */
  reaches(x: number, y: number, z: number): number {
    const { toward } = this.lamp;
    const column = x - (z * toward.x) / toward.z - this.#bounds.left;
    const row = y - (z * toward.y) / toward.z - this.#bounds.top;
    if (!(column >= 0 && row >= 0 && column < this.#columns - 1 && row < this.#rows - 1)) return 1;
    const i = (row | 0) * this.#columns + (column | 0);
    const j = i + this.#columns;
    const right = column % 1;
    const down = row % 1;
    const above = this.#dark(i, z) * (1 - right) + this.#dark(i + 1, z) * right;
    const below = this.#dark(j, z) * (1 - right) + this.#dark(j + 1, z) * right;
    return 1 - above * (1 - down) - below * down;
  }

  /** A solid does not shade itself: the light must be stopped some way above the place. */
  #dark(cell: number, z: number): number {
    return z === 0 || this.#stopped[cell]! > z + 2.5 ? this.#shade[cell]! : 0;
  }

  #cast(solid: Solid): void {
    const { toward } = this.lamp;
    const { left, top } = this.#bounds;
    const { points, radius } = hullOf(solid);
    const xs = points.map(({ x, z }) => x - (z * toward.x) / toward.z - left);
    const ys = points.map(({ y, z }) => y - (z * toward.y) / toward.z - top);
    const pad = radius / toward.z;
    const firstColumn = Math.max(0, Math.ceil(Math.min(...xs) - pad));
    const lastColumn = Math.min(this.#columns - 1, Math.max(...xs) + pad);
    const lastRow = Math.min(this.#rows - 1, Math.max(...ys) + pad);
    const ray = new Ray();
    [ray.dx, ray.dy, ray.dz, ray.z] = [-toward.x, -toward.y, -toward.z, 0];
    for (let row = Math.max(0, Math.ceil(Math.min(...ys) - pad)); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        ray.x = left + column;
        ray.y = top + row;
        const z = -ray.hit(solid) * toward.z;
        if (z <= 0) continue;
        const cell = row * this.#columns + column;
        this.#stopped[cell] = Math.max(this.#stopped[cell]!, z);
        this.#shade[cell] = Math.max(this.#shade[cell]!, solid.opacity ?? 1);
      }
    }
  }
}
