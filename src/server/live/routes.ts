import { z } from 'zod';
import { MAX_NOTE_LENGTH, tableOptionsSchema } from '../../game/log-format.ts';
import { jerseySchema } from '../../game/teams.ts';
import { ROLES } from '../../officiating/figure.ts';
import { eventSchema } from '../../rules/index.ts';
import { addCameraSocket } from '../camera/socket.ts';
import type { Context } from '../context.ts';
import { gameRoutes } from '../games/routes.ts';
import { route } from '../route.ts';
import { addSocket, parseMessage } from '../socket.ts';
import { footageRoutes } from './footage/routes.ts';
import type { GameView } from './messages.ts';
import type { Session } from './session.ts';
import { Sessions } from './sessions.ts';

const params = z.object({ id: z.string() });
const entryParams = params.extend({ entry: z.coerce.number<number>().int() });
const events = z.array(eventSchema).max(16);
const revision = z.int().optional();

const tapSchema = z.union([
  z.strictObject({ carrier: z.int() }),
  z.strictObject({
    figure: z.int(),
    side: z.enum(['offense', 'defense']),
    role: z.enum(ROLES),
  }),
  z.strictObject({ figure: z.int(), number: jerseySchema.nullable() }),
  z.strictObject({ swapTeams: z.literal(true) }),
  z.strictObject({ ball: z.enum(['pass', 'punt', 'field-goal']) }),
  z.strictObject({ set: z.literal(true) }),
  z.strictObject({ fumble: z.literal(true) }),
]);

const wishesSchema = z.object({ pictures: z.boolean(), canFilm: z.boolean().optional() });

/** Playing a game. Each change replies with the game as it then stands, which every screen is also sent. */
export function liveRoutes(context: Context) {
  const sessions = new Sessions(context);
  context.app.addHook('onClose', () => sessions.closeAll());

  addCameraSocket(context);
  const about =
    'Sends the messages in `src/server/live/messages.ts`, and JPEGs of the live picture after `{pictures: true}`. The referee stops 15 s after a game’s last socket closes.';
  addSocket(context.app, { path: '/api/games/:id/live', about }, (socket, request) => {
    const { id } = params.parse(request.params);
    const session = sessions.of(id);
    session.join(socket);
    socket.on('close', () => {
      session.referee.checkScreens();
      session.camera.setAble(socket, false);
      sessions.left(id);
    });
    return (data) => {
      const { pictures, canFilm = false } = parseMessage(wishesSchema, data);
      session.screens.setWantsPictures(socket, pictures);
      session.camera.setAble(socket, canFilm);
      session.referee.checkScreens();
    };
  });

  /** `seen` is the revision on the screen that asks. */
  function act(id: string, seen: number | undefined, work: (session: Session) => void): GameView {
    const session = sessions.of(id);
    if (seen !== undefined) session.checkSeen(seen);
    work(session);
    return session.view;
  }

  return {
    ...gameRoutes(context, sessions),
    ...footageRoutes(context, sessions),
    'GET /api/games/:id': route({
      about: 'The game as it stands: its state, the last 20 calls and its `revision`.',
      params,
      handle: ({ params }) => sessions.of(params.id).view,
    }),
    'POST /api/games/:id/enter': route({
      about: 'Enters events, all or none.',
      params,
      body: z.object({ events: events.min(1), revision }),
      handle: ({ params, body }) => act(params.id, body.revision, (session) => session.enter(body.events)),
    }),
    'POST /api/games/:id/board': route({
      about: 'Starts or stops timing the board by hand.',
      params,
      body: z.object({ on: z.boolean() }),
      handle: ({ params, body }) => act(params.id, undefined, (session) => session.switchBoard(body.on)),
    }),
    'POST /api/games/:id/board/hold': route({
      about: 'Stops counting the board’s seconds until the result is entered.',
      params,
      handle: ({ params }) => act(params.id, undefined, (session) => session.holdBoard()),
    }),
    'POST /api/games/:id/snap-run': route({
      about: 'Has the screens count down the snap run before a kick.',
      params,
      handle: ({ params }) => act(params.id, undefined, (session) => session.timeSnapRun()),
    }),
    'POST /api/games/:id/undo': route({
      about: 'Takes back the last step.',
      params,
      body: z.object({ revision }),
      handle: ({ params, body }) => act(params.id, body.revision, (session) => session.step('undo')),
    }),
    'POST /api/games/:id/redo': route({
      about: 'Brings back the step last undone.',
      params,
      body: z.object({ revision }),
      handle: ({ params, body }) => act(params.id, body.revision, (session) => session.step('redo')),
    }),
    'POST /api/games/:id/entries/:entry/answer': route({
      about: 'Settles a question with an answer’s index, or with events. Only the first answer counts.',
      params: entryParams,
      body: z.object({ answer: z.union([z.int().min(0), events]) }),
      handle: ({ params, body }) => act(params.id, undefined, (session) => session.answer(params.entry, body.answer)),
    }),
    'POST /api/games/:id/entries/:entry/postpone': route({
      about: 'Goes on with a question’s likeliest answer, and leaves it open.',
      params: entryParams,
      handle: ({ params }) => act(params.id, undefined, (session) => session.postpone(params.entry)),
    }),
    'POST /api/games/:id/entries/:entry/overrule': route({
      about: 'Replaces a call and keeps the board’s seconds. No events strikes it out.',
      params: entryParams,
      body: z.object({ events, note: z.string().max(MAX_NOTE_LENGTH).optional(), revision }),
      handle: ({ params, body }) =>
        act(params.id, body.revision, (session) => session.overrule(params.entry, body.events, body.note)),
    }),
    'POST /api/games/:id/watch': route({
      about: 'Sets the table’s options. `on` starts the referee, taking the camera from any other game.',
      params,
      body: tableOptionsSchema.omit({ isRefereeOff: true }).extend({ on: z.boolean().optional() }),
      async handle({ params: { id }, body: { on, ...options } }) {
        const session = sessions.of(id);
        const isSwitched = on !== undefined && session.game.setup.mode === 'camera';
        session.configure(isSwitched ? { ...options, isRefereeOff: !on } : options);
        if (on) sessions.startReferee(id);
        if (options.isFilmed !== undefined) sessions.film(id);
        if (on === false) await Promise.all([session.referee.stop(), session.clips.saved]);
      },
    }),
    'POST /api/games/:id/resume': route({
      about: 'Goes on as the game was left, unless another on a screen has the camera.',
      params,
      handle: ({ params }) => sessions.resume(params.id),
    }),
    'POST /api/games/:id/tell': route({
      about:
        'A tap on a figure, his jersey number, teams taken the wrong way round, what an undeclared ball was, the Set key, or word of a fumble.',
      params,
      body: tapSchema,
      handle: ({ params, body }) => sessions.of(params.id).referee.tell(body),
    }),
  };
}
