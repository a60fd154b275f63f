import { openQuestions } from '../../game/correct/questions.ts';
import { recordingLoss } from '../../game/files.ts';
import { isProvisional } from '../../game/record/flags.ts';
import { listPlay } from '../../review/play-list.ts';
import { encodeJpeg } from '../../video/pictures/jpeg.ts';
import { HttpRefusal } from '../failure.ts';
import { frameReply } from '../frame-reply.ts';
import { route } from '../route.ts';
import { type Desk, frameParams, gameParams, playQuery } from './desk.ts';
import { mustHaveVideo, videoFor } from './open-videos.ts';
import { canRuleAgain } from './study.ts';

/** What the viewer shows. */
export const viewRoutes = (desk: Desk) => ({
  'GET /api/games/:id/review': route({
    about: 'The plays, the open questions and the ruling’s progress.',
    params: gameParams,
    handle({ params: { id } }) {
      const game = desk.games.get(id);
      const { setup, state, plays, revision, canUndo, canRedo } = game;
      const { teams, mode, rules, recording } = setup;
      return {
        ...{ teams, mode, rules, state, revision, canUndo, canRedo },
        // Where the file is stays on the server.
        recording: recording && {
          name: recording.name,
          ruled: recording.ruled === true,
          gone: !videoFor(game),
          loss: recordingLoss(game),
        },
        calibrated: setup.calibration !== undefined,
        start: plays.find(({ number }) => number !== null)?.before ?? state,
        plays: plays.map((play) => ({ ...listPlay(play), canRuleAgain: canRuleAgain(play) })),
        questions: openQuestions(game),
        isProvisional: isProvisional(game),
        resultFlag: game.resultFlag,
        study: desk.study(id).status,
      };
    },
  }),

  'GET /api/games/:id/review/view': route({
    about: 'A play with its evidence, and its video’s size, rate and range of frames.',
    params: gameParams,
    query: playQuery,
    async handle({ params, query }) {
      const { game, play } = desk.find(params.id, query.play);
      const video = videoFor(game, play);
      const reel = video && (await desk.videos.reel(video));
      const isClip = play?.clip && video?.path === game.pathOf(play.clip.file);
      return {
        play,
        // Frames are asked for with `clipOf` as their play, so that a recording's have one address each.
        reel: reel && { ...reel.facts, clipOf: isClip ? play.id : undefined },
        scene: await desk.videos.scene(game, play, reel),
      };
    },
  }),

  'GET /api/games/:id/review/frames/:frame': route({
    about: 'One frame, as a JPEG. In a live game, `play` chooses the clip.',
    params: frameParams,
    query: playQuery,
    async handle({ params, query, reply }) {
      const { game, play } = desk.find(params.id, query.play);
      const frame = await (await desk.videos.reel(mustHaveVideo(game, play))).frame(params.frame);
      return frameReply(reply, frame);
    },
  }),

  'GET /api/games/:id/review/frames/:frame/strobe': route({
    about: 'The strobe picture of the throw or kick at that frame.',
    params: frameParams,
    query: playQuery,
    async handle({ params, query, reply }) {
      const { game, play } = desk.find(params.id, query.play);
      const reel = await desk.videos.reel(mustHaveVideo(game, play));
      const { strobeAt } = await import('../../review/share.ts');
      const picture = await strobeAt(reel, await desk.videos.scene(game, play, reel), params.frame);
      if (!picture) throw new HttpRefusal(404, 'No ball flew in this call, so it has no strobe picture.');
      reply.type('image/jpeg');
      return encodeJpeg(picture, { quality: 'fine' });
    },
  }),
});
