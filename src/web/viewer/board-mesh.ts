// The board as triangles, on which a graphics card can lay a camera's picture flat.
import { type Camera, toPixel } from '../../calibration/camera.ts';
import type { Field } from '../../calibration/table.ts';
import type { Point } from '../../calibration/units.ts';

/** Fine enough that a wide lens's curve is under a pixel from each straight edge. */
const [COLUMNS, ROWS] = [48, 28];
const CORNERS = [
  [0, 0],
  [0, 1],
  [1, 0],
  [1, 0],
  [0, 1],
  [1, 1],
] as const;

type Bounds = Pick<Field['walls'], 'left' | 'right' | 'top' | 'bottom'>;

/** Each three points are a triangle. */
export const meshOf = ({ left, right, top, bottom }: Bounds): Point[] =>
  Array.from({ length: COLUMNS * ROWS }, (_, cell) =>
    CORNERS.map(([along, across]) => ({
      x: left + ((right - left) * ((cell % COLUMNS) + along)) / COLUMNS,
      y: top + ((bottom - top) * (Math.floor(cell / COLUMNS) + across)) / ROWS,
    })),
  ).flat();

/** Where each point is in a camera's picture, as shares of its width and height from the top left. */
export const placesIn = (camera: Camera, mesh: readonly Point[]): Float32Array =>
  Float32Array.from(
    mesh.flatMap((point) => {
      const { u, v } = toPixel(camera, point);
      return [(u + 0.5) / camera.width, (v + 0.5) / camera.height];
    }),
  );

export async function loadImage(address: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = address;
  await image.decode();
  return image;
}
