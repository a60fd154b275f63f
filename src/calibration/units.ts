/** A place in the picture as displayed. The top-left pixel's centre is at 0,0. */
export interface Pixel {
  readonly u: number;
  readonly v: number;
}

/**
 * A place on the board in mm: `x` from the middle of the left goal line toward the right one, and `y` from the long
 * centre line toward the bottom of the picture.
 */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A place above the board: `z` is mm up from the surface. */
export interface Point3 extends Point {
  readonly z: number;
}

/** A `Point` in yards. Only calls, pages and the command line use it. */
export interface YardPoint {
  readonly x: number;
  readonly y: number;
}

type Scale = { readonly lengthMm: number };

export const mmPerYard = (field: Scale): number => field.lengthMm / 100;

export const toYards = (field: Scale, { x, y }: Point): YardPoint => ({
  x: x / mmPerYard(field),
  y: y / mmPerYard(field),
});

export const toMm = (field: Scale, { x, y }: YardPoint): Point => ({
  x: x * mmPerYard(field),
  y: y * mmPerYard(field),
});

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const pixelsApart = (a: Pixel, b: Pixel): number => Math.hypot(a.u - b.u, a.v - b.v);
