import type { Table } from '../calibration/table.ts';
import type { Piece } from '../observations/observation.ts';
import type { Picture } from '../video/frame.ts';
import { Detector } from './bases/detector.ts';
import { Changes } from './pieces/changes.ts';
import { Roster } from './pieces/roster.ts';
import { sightOf } from './pieces/sight.ts';
import { Background } from './scene/background.ts';

/** The pieces in one picture of a still board. `table` must be registered to it. */
export async function piecesIn(picture: Picture, table: Table): Promise<Piece[]> {
  const background = new Background(table);
  const reading = background.read(picture);
  const roster = new Roster();
  const changed = new Changes(background.grid, background.empty).take(reading, undefined);
  roster.update(sightOf(await Detector.load(), table, picture, reading.light), changed, undefined);
  return roster.pieces;
}

/** Whether anything stands on the board that was not there when it was calibrated. */
export function isOccupied(picture: Picture, table: Table): boolean {
  const background = new Background(table);
  return new Changes(background.grid, background.empty).take(background.read(picture), undefined).length > 0;
}
