import type { Camera } from '../../calibration/camera.ts';
import type { Point, Point3 } from '../../calibration/units.ts';
import { direction, moved } from './solid.ts';

/** A camera's rotation when it looks from `position` at `target`, with the picture's right toward `roll`. */
export function lookAt(position: Point3, target: Point, roll: number): Camera['rotation'] {
  const sight = unit({ x: target.x - position.x, y: target.y - position.y, z: -position.z });
  const level = direction(roll);
  const right = unit(moved(level, sight, -(level.x * sight.x + level.y * sight.y)));
  const down = {
    x: right.y * sight.z - right.z * sight.y,
    y: right.z * sight.x - right.x * sight.z,
    z: right.x * sight.y - right.y * sight.x,
  };
  return [right.x, right.y, right.z, down.x, down.y, down.z, sight.x, sight.y, sight.z];
}

function unit({ x, y, z }: Point3): Point3 {
  const length = Math.hypot(x, y, z);
  return { x: x / length, y: y / length, z: z / length };
}
