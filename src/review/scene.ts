import { atSize } from '../calibration/registration/views.ts';
import type { Table } from '../calibration/table.ts';
import type { Play } from '../game/play.ts';
import type { Scene } from './overlays.ts';

/** A play keeps the camera as it was registered then. Without one, the calibration's is fitted to the picture. */
export function sceneOf(table: Table, picture: { width: number; height: number }, play?: Play): Scene {
  return {
    field: table.field,
    camera: play?.footage?.camera ?? atSize(table, picture.width, picture.height).camera,
    before: play?.before,
    jerseys: play?.jerseys,
    calls: play?.entries.flatMap(({ call }) => call ?? []) ?? [],
  };
}
