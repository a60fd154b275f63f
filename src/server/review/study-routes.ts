import { renameSync } from 'node:fs';
import { z } from 'zod';
import { toBoard } from '../../calibration/camera.ts';
import { measurements } from '../../calibration/measurements.ts';
import { dateSchema } from '../../game/dates.ts';
import { fingerprintOf } from '../../game/keeping/fingerprint.ts';
import { partIn } from '../../game/keeping/leftovers.ts';
import { recordingName, withChapter } from '../../game/keeping/recording.ts';
import { textLine } from '../../game/teams.ts';
import { discard } from '../../journal/disk.ts';
import { Refusal } from '../../refusal.ts';
import { checkChapters, checkVideo } from '../../video/files/open-video.ts';
import { route } from '../route.ts';
import { loadNamedTable } from '../setup/tables.ts';
import { saveUpload } from '../upload.ts';
import { type Desk, frameNumber, gameParams, pixel, playParams } from './desk.ts';
import { mustHaveVideo } from './open-videos.ts';

/** Opening a recording, and setting the referee to work on it. */
export const studyRoutes = (desk: Desk) => ({
  'POST /api/recordings': route({
    about: 'Takes an upload of a video, makes a game of it and returns its `id`.',
    query: z.object({
      name: textLine(255),
      captureFps: z.coerce.number<number>().positive().optional(),
      date: dateSchema.optional(),
    }),
    async handle({ query: { name, captureFps, date }, request }) {
      const [part, file] = [partIn(desk.dataFolder), recordingName(name)];
      try {
        await saveUpload(request, part);
        await checkVideo(part, name);
        const recording = { file, name, captureFps, fingerprint: fingerprintOf(part) };
        return {
          id: desk.games.create({ mode: 'recording', recording, date }, (game) => renameSync(part, game.pathOf(file)))
            .id,
        };
      } finally {
        discard(part);
      }
    },
  }),

  'POST /api/games/:id/chapters': route({
    about: 'Takes an upload of the recording’s next file.',
    params: gameParams,
    query: z.object({ name: textLine(255) }),
    async handle({ params: { id }, query: { name }, request }) {
      using held = desk.games.hold(id);
      const { game } = held;
      if (game.setup.mode !== 'recording') throw new Refusal('Only a game made from a recording has chapters.');
      const { path, captureFps } = mustHaveVideo(game);
      const part = partIn(desk.dataFolder);
      try {
        await saveUpload(request, part);
        const first = { path, name: game.setup.recording!.name ?? 'the first' };
        await checkChapters([first, { path: part, name }], captureFps);
        await desk.study(id).stop();
        const file = recordingName(name, 1 + (game.setup.recording!.chapters?.length ?? 0));
        const recording = withChapter(game.setup.recording!, { file, name, fingerprint: fingerprintOf(part) });
        renameSync(part, game.pathOf(file));
        desk.games.change(id, () => game.update({ recording }));
      } finally {
        discard(part);
      }
    },
  }),

  'POST /api/games/:id/review/study': route({
    about:
      'Starts or resumes ruling a recording. A table, measurements or corners calibrate it anew, and `again` names plays to rule again.',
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

  'POST /api/games/:id/review/plays/:play/carrier': route({
    about: 'Rules a play again, with the carrier who stands at that pixel at the line-up.',
    params: playParams,
    body: z.object({ pixel }),
    async handle({ params, body }) {
      const { game, play } = desk.find(params.id, params.play);
      const scene = await desk.videos.scene(game, play, await desk.videos.reel(mustHaveVideo(game, play)));
      if (!scene || !play?.footage)
        throw new Refusal('The camera did not rule this play, so it has no carrier to change.');
      desk.study(params.id).start({ again: [play.id], carrier: toBoard(scene.camera, body.pixel) });
    },
  }),

  'DELETE /api/games/:id/review/study': route({
    about: 'Pauses the ruling. The plays found so far are kept.',
    params: gameParams,
    handle: ({ params }) => desk.study(params.id).stop(),
  }),
});
