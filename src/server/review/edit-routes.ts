import { z } from 'zod';
import { insertPlay, rejudgeEntry, removePlays, setStart, splitPlay } from '../../game/correct/plays.ts';
import { addToPlay } from '../../game/correct/rewrite.ts';
import { stateWithin } from '../../game/entries.ts';
import { tableOf } from '../../game/files.ts';
import type { Game } from '../../game/game.ts';
import { MAX_NOTE_LENGTH, setupSchema } from '../../game/log-format.ts';
import { giveSetup } from '../../game/setup.ts';
import { namesSchema } from '../../game/teams.ts';
import { Refusal } from '../../refusal.ts';
import { eventSchema, settingsSchema, situationSchema } from '../../rules/index.ts';
import { route } from '../route.ts';
import { type Desk, frameNumber, gameParams, pixel, playParams } from './desk.ts';
import { mustHaveVideo } from './open-videos.ts';
import { inWorker } from './tasks.ts';

/** More than a throw has frames, at any rate. */
const MAX_MARKS = 500;
const mark = z.object({ frame: frameNumber, pixel, figure: z.int().optional() });

/** What the camera's calls rest on at the first play. The score and the names can change under them. */
function seenBy(game: Game): string {
  const state = game.plays.find(({ footage }) => footage)?.before ?? game.state;
  return JSON.stringify([state.next, state.possession, state.homeAttacks, state.ballOn, state.settings]);
}

/** A reviewer's changes to the plays. Overruling, answering and undoing are the game's own routes. */
export const editRoutes = (desk: Desk) => ({
  'PUT /api/games/:id/review/start': route({
    about: 'Sets the state in which a recording starts.',
    params: gameParams,
    body: z.object({
      situation: situationSchema,
      names: namesSchema.optional(),
      settings: settingsSchema.optional(),
      rules: setupSchema.shape.rules,
    }),
    handle({ params: { id }, body: { situation, names, settings, rules } }) {
      const game = desk.games.get(id);
      const before = seenBy(game);
      desk.games.change(id, () => {
        if (names || settings) giveSetup(game, { names, settings, rules });
        setStart(game, situation, { later: game.setup.mode === 'recording' ? 'recount' : undefined });
      });
      if (game.setup.calibration && seenBy(game) !== before) desk.study(id).start({ afresh: true });
    },
  }),

  'POST /api/games/:id/review/plays': route({
    about: 'Adds a play over those frames.',
    params: gameParams,
    body: z.object({ from: frameNumber, to: frameNumber }),
    async handle({ params: { id }, body }) {
      const reel = await desk.videos.reel(mustHaveVideo(desk.games.get(id)));
      const span = { from: reel.momentOf(body.from), to: reel.momentOf(body.to) };
      const play = desk.games.change(id, (game) => {
        const before = game.plays.find(({ footage }) => footage && footage.from.frame > body.from)?.id;
        if (before === undefined && desk.study(id).status.stage === 'ruling')
          throw new Refusal('The referee has not got past that yet. Wait for it, or pause it first.');
        return insertPlay(game, { before, span }).id;
      });
      if (desk.games.get(id).setup.calibration) desk.study(id).start({ again: [play] });
      return { play };
    },
  }),

  'POST /api/games/:id/review/plays/:play/split': route({
    about: 'Splits a play in two.',
    params: playParams,
    body: z.object({ frame: frameNumber }),
    async handle({ params, body }) {
      const { game, play } = desk.find(params.id, params.play);
      const at = (await desk.videos.reel(mustHaveVideo(game, play))).momentOf(body.frame);
      return { play: desk.games.change(params.id, (game) => splitPlay(game, params.play, at)).id };
    },
  }),

  'DELETE /api/games/:id/review/plays/:play': route({
    about: 'Removes a play.',
    params: playParams,
    handle: ({ params }) => void desk.games.change(params.id, (game) => removePlays(game, [params.play])),
  }),

  'POST /api/games/:id/review/plays/:play/entries': route({
    about: 'Adds to a play.',
    params: playParams,
    body: z.object({ events: z.array(eventSchema).min(1), note: z.string().max(MAX_NOTE_LENGTH).optional() }),
    handle: ({ params, body }) =>
      void desk.games.change(params.id, (game) => addToPlay(game, params.play, body.events, undefined, body.note)),
  }),

  'POST /api/games/:id/review/entries/:entry/marks': route({
    about: 'Judges a call again from up to 500 marks on the ball or a base.',
    params: gameParams.extend({ entry: z.coerce.number<number>().int() }),
    body: z.object({ marks: z.array(mark).min(1).max(MAX_MARKS) }),
    async handle({ params: { id, entry }, body: { marks } }) {
      using held = desk.games.hold(id);
      const { game } = held;
      const [play, { call }] = [game.playOf(entry), game.entry(entry)];
      if (!call || !play.footage)
        throw new Refusal('The camera made no call there to judge again. Overrule it instead.');
      const [video, table] = [mustHaveVideo(game, play), await tableOf(game, play)];
      const state = stateWithin(play, entry);
      const report = await inWorker('judgeMarked', { video, table, state, footage: play.footage, call, marks });
      desk.games.change(id, () => rejudgeEntry(game, entry, report));
      return { seen: game.entry(entry).call!.seen };
    },
  }),
});
