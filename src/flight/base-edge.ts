import type { Point } from '../calibration/units.ts';
import type { Base } from '../observations/base.ts';
import { beyondRectangle, cornerOf, relativeTo } from '../observations/base.ts';

/** The distance in the plane from a base's outline, negative inside. */
export function fromOutline(base: Base, point: Point): number {
  const { ahead, aside } = relativeTo(base, point);
  return beyondRectangle(ahead, aside, base.lengthMm / 2, base.widthMm / 2, cornerOf(base));
}

/** Which way the edge nearest `point` faces. It turns smoothly, since neither the point nor the base is exact. */
export function facingAt(base: Base, point: Point): Point {
  const { ahead, aside } = relativeTo(base, point);
  const forward = (ahead / base.lengthMm) ** 3 / base.lengthMm;
  const sideways = (aside / base.widthMm) ** 3 / base.widthMm;
  const size = Math.sqrt(forward * forward + sideways * sideways) + 1e-12;
  const cos = Math.cos(base.heading) / size;
  const sin = Math.sin(base.heading) / size;
  return { x: forward * cos - sideways * sin, y: forward * sin + sideways * cos };
}
