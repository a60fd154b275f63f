import type { Rig } from '../../../calibration/table.ts';
import { tableOf } from '../../../game/files.ts';
import type { Game } from '../../../game/game.ts';
import type { Play } from '../../../game/play.ts';
import { encodeJpeg } from '../../../video/pictures/jpeg.ts';

const MAX_WIDTH = 1920;

/** A table as a page can draw it. `picture` is a JPEG of the empty board as `camera` saw it, as a data URL. */
export interface EmptyBoard extends Rig {
  readonly picture: string;
}

/** The one that a play was ruled on or, without a play, the one in use. */
export async function emptyBoardOf(game: Game, play?: Play): Promise<EmptyBoard> {
  const { field, camera, emptyBoard } = await tableOf(game, play);
  const jpeg = encodeJpeg(emptyBoard, { width: Math.min(emptyBoard.width, MAX_WIDTH), quality: 'fine' });
  return { field, camera, picture: `data:image/jpeg;base64,${Buffer.from(jpeg).toString('base64')}` };
}
