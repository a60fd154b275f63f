// The same table as seen by a camera that differs from the calibrated one in a known way.
import type { Picture } from '../../video/frame.ts';
import { resized } from '../../video/pictures/resize.ts';
import { type Camera, toBoard, toPixel } from '../camera.ts';
import { scalePixel } from '../plane.ts';
import type { Table } from '../table.ts';
import { warpPicture } from './warp.ts';

export function atSize(table: Table, width: number, height: number): Table {
  const { camera } = table;
  if (camera.width === width && camera.height === height) return table;
  const [across, down] = [width / camera.width, height / camera.height];
  const centre = { u: scalePixel(camera.centre, across).u, v: scalePixel(camera.centre, down).v };
  return {
    field: table.field,
    camera: { ...camera, width, height, centre, focal: camera.focal * Math.sqrt(across * down) },
    emptyBoard: resized(table.emptyBoard, width, height),
  };
}

/** The picture turned half round. `x` still starts at the left of the picture, so the field's ends change places. */
export function upsideDown({ field, camera, equipment, emptyBoard }: Table): Table {
  const { walls, lengthMm } = field;
  const { position, rotation: r, centre, width, height } = camera;
  return {
    field: {
      ...field,
      walls: {
        ...walls,
        left: lengthMm - walls.right,
        right: lengthMm - walls.left,
        top: -walls.bottom,
        bottom: -walls.top,
      },
    },
    camera: {
      ...camera,
      centre: { u: width - 1 - centre.u, v: height - 1 - centre.v },
      position: { x: lengthMm - position.x, y: -position.y, z: position.z },
      rotation: [r[0], r[1], -r[2], r[3], r[4], -r[5], -r[6], -r[7], r[8]],
    },
    equipment,
    emptyBoard: {
      width,
      height,
      y: emptyBoard.y.toReversed(),
      u: emptyBoard.u.toReversed(),
      v: emptyBoard.v.toReversed(),
    },
  };
}

/** With left and right changed over. */
export function mirrored({ width, height, y, u, v }: Picture): Picture {
  const turned = (plane: Uint8Array, columns: number): Uint8Array => {
    const copy = plane.slice();
    for (let at = 0; at < copy.length; at += columns) copy.subarray(at, at + columns).reverse();
    return copy;
  };
  const half = Math.ceil(width / 2);
  return { width, height, y: turned(y, width), u: turned(u, half), v: turned(v, half) };
}

export function seenFrom(table: Table, camera: Camera): Table {
  const emptyBoard = warpPicture(table.emptyBoard, (pixel) => toPixel(table.camera, toBoard(camera, pixel)));
  return { ...table, camera, emptyBoard };
}
