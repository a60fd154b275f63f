import { z } from 'zod';
import { MAX_NOTE_LENGTH } from '../../game/log-format.ts';
import { eventSchema } from '../../rules/index.ts';
import { addCameraSocket } from '../camera/socket.ts';
import type { Context } from '../context.ts';
import { HttpRefusal } from '../failure.ts';
import { gameRoutes } from '../games/routes.ts';
import { route } from '../route.ts';
import { addSocket, parseMessage } from '../socket.ts';
import { replayRoutes } from './footage/call-replay.ts';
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
    role: z.enum(['lineman', 'quarterback', 'skill', 'defender']),
  }),
  z.strictObject({ set: z.literal(true) }),
  z.strictObject({ fumble: z.literal(true) }),
]);

/** Playing a game. Each change replies with the game as it then stands, which every screen is also sent. */
export function liveRoutes(context: Context) {
  const sessions = new Sessions(context);
  context.app.addHook('onClose', () => sessions.closeAll());

  addCameraSocket(context);
  addSocket(context.app, '/api/games/:id/live', (socket, request) => {
    const { id } = params.parse(request.params);
    const session = sessions.of(id);
    session.join(socket);
    socket.on('close', () => {
      session.watch.checkScreens();
      sessions.left(id);
    });
    return (data) => {
      session.screens.setWantsPictures(socket, parseMessage(z.object({ pictures: z.boolean() }), data).pictures);
      session.watch.checkScreens();
    };
  });

  /** `seen` is the revision on the screen that asks. Two people pressing the same button must count once. */
  function act(id: string, seen: number | undefined, work: (session: Session) => void): GameView {
    const session = sessions.of(id);
    if (seen !== undefined && seen !== session.game.revision)
      throw new HttpRefusal(409, 'The game changed just before that. Look at it, and try again if need be.');
    work(session);
    return session.view;
  }

  return {
    ...gameRoutes(context, sessions),
    ...replayRoutes(sessions),
    'GET /api/games/:id': route({ params, handle: ({ params }) => sessions.of(params.id).view }),
    'POST /api/games/:id/enter': route({
      params,
      body: z.object({ events: events.min(1), revision }),
      handle: ({ params, body }) => act(params.id, body.revision, (session) => session.enter(body.events)),
    }),
    'POST /api/games/:id/board': route({
      params,
      body: z.object({ on: z.boolean() }),
      handle: ({ params, body }) => act(params.id, undefined, (session) => session.switchBoard(body.on)),
    }),
    'POST /api/games/:id/undo': route({
      params,
      body: z.object({ revision }),
      handle: ({ params, body }) => act(params.id, body.revision, (session) => session.step('undo')),
    }),
    'POST /api/games/:id/redo': route({
      params,
      body: z.object({ revision }),
      handle: ({ params, body }) => act(params.id, body.revision, (session) => session.step('redo')),
    }),
    'POST /api/games/:id/entries/:entry/answer': route({
      params: entryParams,
      body: z.object({ answer: z.union([z.int().min(0), events]) }),
      handle: ({ params, body }) => act(params.id, undefined, (session) => session.answer(params.entry, body.answer)),
    }),
    'POST /api/games/:id/entries/:entry/overrule': route({
      params: entryParams,
      body: z.object({ events, note: z.string().max(MAX_NOTE_LENGTH).optional() }),
      handle: ({ params, body }) =>
        act(params.id, undefined, (session) => session.overrule(params.entry, body.events, body.note)),
    }),
    'POST /api/games/:id/watch': route({
      params,
      body: z.object({ on: z.boolean().optional(), usesSetKey: z.boolean().optional() }),
      async handle({ params, body }) {
        const { watch } = sessions.of(params.id);
        if (body.usesSetKey !== undefined) watch.useSetKey(body.usesSetKey);
        if (body.on) sessions.watch(params.id);
        if (body.on === false) await watch.stop();
      },
    }),
    'POST /api/games/:id/tell': route({
      params,
      body: tapSchema,
      handle: ({ params, body }) => sessions.of(params.id).watch.tell(body),
    }),
  };
}
