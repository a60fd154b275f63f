import { createReadStream, mkdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { finished } from 'node:stream';
import { z } from 'zod';
import { partIn } from '../../game/keeping/leftovers.ts';
import { Refusal } from '../../refusal.ts';
import { OVERLAYS } from '../../review/overlays.ts';
import { titleOf } from '../../review/play-list.ts';
import { route } from '../route.ts';
import { download } from '../upload.ts';
import { type Desk, frameParams, playParams, playQuery } from './desk.ts';
import { mustHaveVideo } from './open-videos.ts';
import { inTurn, inWorker } from './tasks.ts';

/** As `lines,track`. */
const overlays = z
  .string()
  .default('')
  .transform((list) => list.split(',').filter(Boolean))
  .pipe(z.array(z.enum(OVERLAYS)));

/** A frame or a play as a file to pass on. */
export const shareRoutes = (desk: Desk) => ({
  'GET /api/games/:id/review/frames/:frame/png': route({
    about: 'A frame as a PNG to save. `overlays` lists any of `lines,track,bases,strobe`.',
    params: frameParams,
    query: playQuery.extend({ overlays }),
    async handle({ params, query, reply }) {
      const { game, play } = desk.find(params.id, query.play);
      const reel = await desk.videos.reel(mustHaveVideo(game, play));
      const scene = await desk.videos.scene(game, play, reel);
      const { framePng } = await import('../../review/share.ts');
      const png = await framePng(reel, params.frame, { scene, overlays: query.overlays, title: titleOf(play) });
      const { fileTime } = await reel.frame(params.frame);
      download(reply, 'image/png', `${game.id}-frame-${params.frame}-${fileTime.toFixed(3)}s.png`);
      return png;
    },
  }),

  'GET /api/games/:id/review/plays/:play/mp4': route({
    about: 'A play as an MP4, at a `speed` from 1/32 to 1. Videos are made one at a time.',
    params: playParams,
    query: z.object({
      overlays,
      speed: z.coerce
        .number<number>()
        .min(1 / 32)
        .max(1)
        .default(1 / 8),
      slow: z.enum(['all', 'calls']).default('calls'),
    }),
    async handle({ params, query: { overlays, speed, slow }, reply }) {
      const game = desk.games.get(params.id);
      const play = game.play(params.play);
      if (!play.footage) throw new Refusal('That play was entered by hand, so there is no video of it.');
      const video = mustHaveVideo(game, play);
      const folder = partIn(desk.dataFolder);
      const path = join(folder, 'play.mp4');
      mkdirSync(folder);
      const hungUp = new AbortController();
      finished(reply.raw, () => {
        hungUp.abort(new Refusal('The download was cancelled.'));
        rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {});
      });
      const scene = await desk.videos.scene(game, play, await desk.videos.reel(video));
      const pacing = { from: play.footage.from.frame, to: play.footage.to.frame, speed, slow };
      const job = { video, path, annotation: { scene, overlays, title: titleOf(play) }, pacing };
      await inTurn(() => inWorker('writeVideo', job, hungUp.signal));
      download(reply, 'video/mp4', `${game.id}-play-${play.number}.mp4`);
      return createReadStream(path);
    },
  }),

  'POST /api/games/:id/review/plays/:play/fixture': route({
    about: 'Saves a play as a fixture in the data folder.',
    params: playParams,
    async handle({ params }) {
      using held = desk.games.hold(params.id);
      const { saveFixture } = await import('../../game/fixtures/save.ts');
      const replay = (path: string) => inWorker('replayFixture', path);
      return await saveFixture(held.game, params.play, join(desk.dataFolder, 'fixtures'), { replay });
    },
  }),
});
