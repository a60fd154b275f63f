import { extname } from 'node:path';
import { z } from 'zod';
import { measurements } from '../../calibration/measurements.ts';
import { RECORDING_FILE } from '../../game/log-format.ts';
import { textLine } from '../../game/teams.ts';
import { Refusal } from '../../refusal.ts';
import { checkVideo } from '../../video/files/open-video.ts';
import { route } from '../route.ts';
import { loadNamedTable } from '../setup/tables.ts';
import { saveUpload } from '../upload.ts';
import { type Desk, frameNumber, gameParams, pixel } from './desk.ts';

/** Opening a recording, and setting the referee to work on it. */
export const studyRoutes = (desk: Desk) => ({
  'POST /api/recordings': route({
    query: z.object({ name: textLine(255), captureFps: z.coerce.number<number>().positive().optional() }),
    async handle({ query: { name, captureFps }, request }) {
      const { games } = desk;
      const named = `recording${extname(name).toLowerCase()}`;
      const file = RECORDING_FILE.test(named) ? named : 'recording.video';
      const { id } = games.create({ mode: 'recording' });
      try {
        using held = games.hold(id);
        await saveUpload(request, held.game.pathOf(file));
        await checkVideo(held.game.pathOf(file), name);
        held.game.update({ recording: { file, name, captureFps } });
      } catch (error) {
        games.close(id);
        games.store.remove(id);
        throw error;
      }
      return { id };
    },
  }),

  'POST /api/games/:id/review/study': route({
    params: gameParams,
    body: z.object({
      table: z.string().optional(),
      measured: measurements.optional(),
      corners: z.object({ frame: frameNumber, pixels: z.array(pixel).length(4) }).optional(),
      again: z.array(z.int()).optional(),
    }),
    async handle({ params: { id }, body }) {
      const table = body.table === undefined ? undefined : await loadNamedTable(desk.dataFolder, body.table);
      if ((table || body.measured || body.corners) && desk.games.get(id).setup.mode !== 'recording')
        throw new Refusal('Only a recording can be calibrated again. This game was refereed as it was played.');
      desk.study(id).start({ ...body, table });
    },
  }),

  'DELETE /api/games/:id/review/study': route({
    params: gameParams,
    handle: ({ params }) => desk.study(params.id).stop(),
  }),
});
