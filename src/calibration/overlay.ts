import { steps } from '../maths/statistics.ts';
import type { Calibration } from './calibrate.ts';
import { toPixel } from './camera.ts';
import type { Table } from './table.ts';
import { mmPerYard, type Point, type Point3 } from './units.ts';

export interface Outline {
  readonly kind: 'yard-line' | 'boundary' | 'wall' | 'goal';
  /** An SVG path in the picture's pixels, which follows the lens's curve. */
  readonly path: string;
}

const PIECES = 12;

/** The table's lines, walls and goal posts where its camera sees them. */
export function outlinesOf({ field, camera }: Pick<Table, 'field' | 'camera'>): Outline[] {
  const through = (kind: Outline['kind'], corners: readonly (Point & Partial<Point3>)[]): Outline => {
    const pixels = corners.slice(1).flatMap((to, i) => {
      const from = corners[i]!;
      return steps(0, 1, 1 / PIECES).map((share) => {
        const mix = (a = 0, b = 0): number => a + share * (b - a);
        return toPixel(camera, { x: mix(from.x, to.x), y: mix(from.y, to.y) }, mix(from.z, to.z));
      });
    });
    // SVG puts a pixel's centre half a unit in from its corner.
    return { kind, path: `M${pixels.map(({ u, v }) => `${(u + 0.5).toFixed(1)} ${(v + 0.5).toFixed(1)}`).join('L')}` };
  };
  const box = (kind: Outline['kind'], left: number, top: number, right: number, bottom: number): Outline =>
    through(kind, [
      { x: left, y: top },
      { x: right, y: top },
      { x: right, y: bottom },
      { x: left, y: bottom },
      { x: left, y: top },
    ]);
  const { lengthMm, endZoneMm, walls, goal } = field;
  const half = field.widthMm / 2;
  const post = (x: number, side: number, rise: number): Point3 => ({
    x,
    y: (side * goal.widthMm) / 2,
    z: rise * goal.crossbarMm,
  });
  return [
    ...steps(0, lengthMm, 5 * mmPerYard(field)).map((x) =>
      through('yard-line', [
        { x, y: -half },
        { x, y: half },
      ]),
    ),
    box('boundary', -endZoneMm, -half, lengthMm + endZoneMm, half),
    box('wall', walls.left, walls.top, walls.right, walls.bottom),
    ...[-goal.behindGoalLineMm, lengthMm + goal.behindGoalLineMm].map((x) =>
      through('goal', [post(x, -1, 2), post(x, -1, 1), post(x, 1, 1), post(x, 1, 2)]),
    ),
  ];
}

const INK: Readonly<Record<Outline['kind'], string>> = {
  'yard-line': '#ff2bd6',
  boundary: '#ff2bd6',
  wall: '#22e0ff',
  goal: '#ff2bd6',
};

/** The fitted lines, with a ring at each place where the paint was measured, to lay over the empty board. */
export function overlayOf({ table, marks }: Calibration): string {
  const { width, height } = table.camera;
  const pen = Math.max(1, width / 1400);
  const lines = outlinesOf(table).map(({ kind, path }) => `<path d="${path}" stroke="${INK[kind]}"/>`);
  const rings = marks.map(
    ({ pixel: { u, v } }) => `<circle cx="${u + 0.5}" cy="${v + 0.5}" r="${3 * pen}" stroke="#ffe14d"/>`,
  );
  const frame = `width="${width}" height="${height}" fill="none" stroke-width="${pen}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${[...lines, ...rings].join('')}</svg>`;
}
