// Everything that stands on the board is built from two solids, both cheap to intersect with a ray.
import type { Point, Point3 } from '../../calibration/units.ts';
import { beyondRectangle } from '../../observations/base.ts';
import type { Colour } from './colour.ts';

interface Finish {
  readonly colour: Colour;
  /** From 0 to 1; solid when left out. */
  readonly opacity?: number;
  /** How far it moves while the shutter is open. */
  readonly smear?: Point;
}

/** Everything within `radius` of the segment from `from` to `to`. */
export interface Capsule extends Finish {
  readonly from: Point3;
  readonly to: Point3;
  readonly radius: number;
}

/** A rounded rectangle with thickness. `axes` and `half` are its length, its width and its thickness. */
export interface Slab extends Finish {
  readonly centre: Point3;
  readonly axes: readonly [Point3, Point3, Point3];
  readonly half: readonly [number, number, number];
  readonly corners: readonly [front: number, back: number];
}

export type Solid = Capsule | Slab;

/** A ray with a unit direction, and the surface's normal where it last hit. One is reused for a whole picture. */
export class Ray {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  dx = 0.5;
  dy = 0.5;
  dz = 0.5;
  nx = 0.5;
  ny = 0.5;
  nz = 0.5;

  /** How far along the ray it meets the solid; infinite if it misses. */
  hit(solid: Solid): number {
    return 'radius' in solid ? this.#hitCapsule(solid) : this.#hitSlab(solid);
  }

  #hitCapsule({ from, to, radius }: Capsule): number {
    const { dx, dy, dz } = this;
    const ax = to.x - from.x;
    const ay = to.y - from.y;
    const az = to.z - from.z;
    const ox = this.x - from.x;
    const oy = this.y - from.y;
    const oz = this.z - from.z;
    const length2 = ax * ax + ay * ay + az * az + 1e-9;
    const axisRay = ax * dx + ay * dy + az * dz;
    const axisOrigin = ax * ox + ay * oy + az * oz;
    const rayOrigin = dx * ox + dy * oy + dz * oz;
    // The endless cylinder first; where it is hit says which sphere along the axis the ray meets.
    const a = length2 - axisRay * axisRay + 1e-12;
    const b = length2 * rayOrigin - axisOrigin * axisRay;
    const c = length2 * (ox * ox + oy * oy + oz * oz - radius * radius) - axisOrigin * axisOrigin;
    if (b * b < a * c) return Infinity;
    const along = Math.max(0, Math.min(1, (axisOrigin + ((-b - Math.sqrt(b * b - a * c)) / a) * axisRay) / length2));
    const px = ox - along * ax;
    const py = oy - along * ay;
    const pz = oz - along * az;
    const nearest = px * dx + py * dy + pz * dz;
    const inside = nearest * nearest - (px * px + py * py + pz * pz) + radius * radius;
    if (inside < 0) return Infinity;
    const reach = -nearest - Math.sqrt(inside);
    this.nx = (px + reach * dx) / radius;
    this.ny = (py + reach * dy) / radius;
    this.nz = (pz + reach * dz) / radius;
    return reach;
  }

  #hitSlab({ centre, axes, half, corners }: Slab): number {
    const ahead = axes[0];
    const aside = axes[1];
    const up = axes[2];
    const x = this.x - centre.x;
    const y = this.y - centre.y;
    const z = this.z - centre.z;
    const a = dot(ahead, x, y, z);
    const b = dot(aside, x, y, z);
    const c = dot(up, x, y, z);
    const da = dot(ahead, this.dx, this.dy, this.dz) || 1e-9;
    const db = dot(aside, this.dx, this.dy, this.dz) || 1e-9;
    const dc = dot(up, this.dx, this.dy, this.dz) || 1e-9;
    const spanA = Math.abs(half[0] / da);
    const spanB = Math.abs(half[1] / db);
    const spanC = Math.abs(half[2] / dc);
    const face = -c / dc - spanC;
    const leaves = Math.min(-a / da + spanA, -b / db + spanB, -c / dc + spanC);
    // Inside the bounding box, step by the distance to the outline until the ray reaches it or leaves.
    let reach = Math.max(-a / da - spanA, -b / db - spanB, face);
    for (let step = 0; step < 8 && reach <= leaves; step++) {
      const pa = a + reach * da;
      const pb = b + reach * db;
      const corner = pa > 0 ? corners[0] : corners[1];
      const gap = beyondRectangle(pa, pb, half[0], half[1], corner);
      if (gap < 0.02) {
        const onFace = reach === face;
        const na = onFace ? 0 : Math.sign(pa) * Math.max(0, Math.abs(pa) - half[0] + corner + 0.03);
        const nb = onFace ? 0 : Math.sign(pb) * Math.max(0, Math.abs(pb) - half[1] + corner + 0.03);
        const nc = onFace ? -Math.sign(dc) : 0;
        const size = Math.sqrt(na * na + nb * nb + nc * nc) || 1;
        this.nx = (na * ahead.x + nb * aside.x + nc * up.x) / size;
        this.ny = (na * ahead.y + nb * aside.y + nc * up.y) / size;
        this.nz = (na * ahead.z + nb * aside.z + nc * up.z) / size;
        return reach;
      }
      reach += gap / Math.sqrt(da * da + db * db);
    }
    return Infinity;
  }
}

const dot = (axis: Point3, x: number, y: number, z: number): number => axis.x * x + axis.y * y + axis.z * z;

/** Spheres that between them have the solid's outline from any point of view. */
export function hullOf(solid: Solid): { points: Point3[]; radius: number } {
  const blur = solid.smear ? Math.hypot(solid.smear.x, solid.smear.y) / 2 : 0;
  if ('radius' in solid) return { points: [solid.from, solid.to], radius: solid.radius + blur };
  const { centre, axes, half } = solid;
  const points = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
    axes.reduce((point, axis, i) => moved(point, axis, (bits >> i) & 1 ? half[i]! : -half[i]!), centre),
  );
  return { points, radius: blur };
}

export const moved = (point: Point3, way: Point3, by: number): Point3 => ({
  x: point.x + way.x * by,
  y: point.y + way.y * by,
  z: point.z + way.z * by,
});

/** A unit vector: `bearing` from +x toward +y, `elevation` up from the surface. */
export const direction = (bearing: number, elevation = 0): Point3 => ({
  x: Math.cos(bearing) * Math.cos(elevation),
  y: Math.sin(bearing) * Math.cos(elevation),
  z: Math.sin(elevation),
});

export const UP: Point3 = { x: 0, y: 0, z: 1 };

/** A slab that lies flat, turned to `heading`. */
export const flatSlab = (
  centre: Point3,
  heading: number,
  half: Slab['half'],
  corner: number,
  colour: Colour,
): Slab => ({
  centre,
  axes: [direction(heading), direction(heading + Math.PI / 2), UP],
  half,
  corners: [corner, corner],
  colour,
});

/** A copy with its fields in one fixed order. The engine traces rays twice as fast when all solids are laid out alike. */
export function uniform(solid: Solid): Solid {
  const { colour, opacity = 1 } = solid;
  const copy = ({ x, y, z }: Point3): Point3 => ({ x, y, z });
  const smear = solid.smear && { x: solid.smear.x, y: solid.smear.y };
  if ('radius' in solid)
    return { from: copy(solid.from), to: copy(solid.to), radius: solid.radius, colour, opacity, smear };
  const axes = [copy(solid.axes[0]), copy(solid.axes[1]), copy(solid.axes[2])] as const;
  return { centre: copy(solid.centre), axes, half: solid.half, corners: solid.corners, colour, opacity, smear };
}

/** How far a point is from the solid's surface; negative inside. */
export function clearanceFrom(solid: Solid, point: Point3): number {
  if ('radius' in solid) {
    const { from, to, radius } = solid;
    const axis = { x: to.x - from.x, y: to.y - from.y, z: to.z - from.z };
    const x = point.x - from.x;
    const y = point.y - from.y;
    const z = point.z - from.z;
    const along = Math.max(0, Math.min(1, dot(axis, x, y, z) / (dot(axis, axis.x, axis.y, axis.z) + 1e-9)));
    return Math.sqrt((x - along * axis.x) ** 2 + (y - along * axis.y) ** 2 + (z - along * axis.z) ** 2) - radius;
  }
  const { centre, axes, half, corners } = solid;
  const { x, y, z } = moved(point, centre, -1);
  const ahead = dot(axes[0], x, y, z);
  const beside = beyondRectangle(ahead, dot(axes[1], x, y, z), half[0], half[1], corners[ahead > 0 ? 0 : 1]);
  const above = Math.abs(dot(axes[2], x, y, z)) - half[2];
  return beside > 0 && above > 0 ? Math.hypot(beside, above) : Math.max(beside, above);
}

/** Whether any of the solids lies between `eye` and `point`. */
export function hides(solids: readonly Solid[], eye: Point3, point: Point3): boolean {
  const { x, y, z } = moved(point, eye, -1);
  const length = Math.hypot(x, y, z);
  const ray = new Ray();
  [ray.x, ray.y, ray.z, ray.dx, ray.dy, ray.dz] = [eye.x, eye.y, eye.z, x / length, y / length, z / length];
  return solids.some((solid) => ray.hit(solid) < length);
}
