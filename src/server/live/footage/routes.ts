import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { hasFlight } from '../../../evidence/reconstruction.ts';
import { DEFAULT_COLOURS } from '../../../game/colours.ts';
import { Refusal } from '../../../refusal.ts';
import { opponent, type Team } from '../../../rules/index.ts';
import type { Context } from '../../context.ts';
import { HttpRefusal } from '../../failure.ts';
import { frameReply } from '../../frame-reply.ts';
import { route } from '../../route.ts';
import type { Sessions } from '../sessions.ts';
import { type CallReplay, replayOfCall } from './call-replay.ts';
import { emptyBoardOf } from './empty-board.ts';
import { type InstantReplay, replayOfCamera, replayOfEntry, replayOfRecording } from './instant-replay.ts';
import { keepMoment } from './keep-moment.ts';

/** Each holds its half minute of video and a cache of frames. */
const MAX_OPEN_REPLAYS = 4;
/** A page that was closed without a word has its replay dropped after this long. */
const IDLE_MS = 600_000;

const number = z.coerce.number<number>().int();
const entryParams = z.object({ id: z.string(), entry: number });
const replayParams = z.object({ replay: z.string() });

/** A call's loop and its flight, the empty board, and instant replay. */
export function footageRoutes({ app, recorder, games }: Context, sessions: Sessions) {
  /** Every screen asks for the same one at the same moment. */
  let latest: { key: string; replay: Promise<CallReplay> } | undefined;
  const open = new Map<string, InstantReplay & { readonly idle: NodeJS.Timeout }>();
  app.addHook('onClose', () => Promise.all([...open.keys()].map(close)));

  async function close(id: string): Promise<void> {
    const replay = open.get(id);
    open.delete(id);
    clearTimeout(replay?.idle);
    await replay?.frames.rest();
  }

  function find(id: string): InstantReplay {
    const replay = open.get(id);
    if (!replay) throw new HttpRefusal(404, 'That replay has expired. Close it, and press Replay again.');
    replay.idle.refresh();
    return replay;
  }

  async function freeze(gameId: string | undefined, entry: number | undefined): Promise<InstantReplay> {
    const session = gameId === undefined ? undefined : sessions.of(gameId);
    if (session && entry !== undefined) {
      await session.clips.saved;
      return replayOfEntry(session.game, entry);
    }
    const file = session?.game.setup.recording?.file;
    if (!session || !file) return replayOfCamera(recorder);
    const now = session.lastSeen ?? session.game.plays.findLast(({ footage }) => footage)?.footage?.to;
    if (!now) throw new Refusal('There is nothing to replay yet.');
    return replayOfRecording(session.game, file, now);
  }

  return {
    'GET /api/games/:id/entries/:entry/replay': route({
      about: 'The frames around a call’s deciding moment, as JPEG data URLs.',
      params: entryParams,
      async handle({ params }) {
        const { game, clips } = sessions.of(params.id);
        await clips.saved;
        const key = `${game.id} ${game.started} ${params.entry} ${game.entry(params.entry).call?.frame}`;
        if (latest?.key !== key) latest = { key, replay: replayOfCall(game, params.entry) };
        // A clip that could not be read just now may be there the next time.
        return latest.replay.catch((error) => {
          latest = undefined;
          throw error;
        });
      },
    }),
    'GET /api/games/:id/entries/:entry/flight': route({
      about: 'A throw’s or kick’s call, with the board that it was ruled on.',
      params: entryParams,
      async handle({ params }) {
        const game = games.get(params.id);
        const [{ call, overruled }, play] = [game.entry(params.entry), game.playOf(params.entry)];
        if (!call || !hasFlight(call))
          throw new HttpRefusal(404, 'The camera followed no ball in that call, so it has no 3D view.');
        const colourOf = (team: Team): string => game.setup.teams[team].colour ?? DEFAULT_COLOURS[team];
        const { possession } = play.before;
        const colours = { offense: colourOf(possession), defense: colourOf(opponent(possession)) };
        return { call, colours, isOverruled: overruled !== undefined, board: await emptyBoardOf(game, play) };
      },
    }),
    'GET /api/games/:id/empty-board': route({
      about: 'The field, the camera and the empty board’s picture.',
      params: z.object({ id: z.string() }),
      handle: ({ params }) => emptyBoardOf(games.get(params.id)),
    }),
    'POST /api/replays': route({
      about: 'Holds the last 30 s, or the video round a call, and returns its `id`.',
      body: z.object({ game: z.string().optional(), entry: z.int().optional() }),
      async handle({ body }) {
        const [id, replay] = [randomUUID(), await freeze(body.game, body.entry)];
        open.set(id, { ...replay, idle: setTimeout(() => close(id), IDLE_MS).unref() });
        await Promise.all([...open.keys()].slice(0, -MAX_OPEN_REPLAYS).map(close));
        return { id, ...replay.facts, canKeep: replay.unsaved !== undefined };
      },
    }),
    'GET /api/replays/:replay/frames/:frame': route({
      about: 'One frame, as a JPEG.',
      params: replayParams.extend({ frame: number }),
      async handle({ params, reply }) {
        const frame = await find(params.replay).frames.frame(params.frame);
        return frameReply(reply, frame);
      },
    }),
    'POST /api/replays/:replay/keep': route({
      about: 'Saves that moment with its play.',
      params: replayParams,
      body: z.object({ game: z.string(), frame: z.int() }),
      async handle({ params, body }) {
        const { facts, unsaved } = find(params.replay);
        const time = unsaved?.chunks[body.frame]?.time;
        if (!unsaved || time === undefined) throw new Refusal('Only a frame from the camera can be kept.');
        const { game, clips } = sessions.of(body.game);
        if (game.setup.recording) throw new Refusal('A recorded game keeps no video from the camera.');
        // The recorder may have more on either side, or may have moved on.
        const held = recorder.chunks;
        const chunks = held.includes(unsaved.chunks[0]!) ? [...held] : unsaved.chunks;
        const happenedMs = unsaved.endedMs - 1000 * (facts.endTime - time);
        const { id, number, entries } = await keepMoment(game, clips, chunks, { time, happenedMs });
        return { play: id, number, isEntered: entries.length > 0 };
      },
    }),
    'DELETE /api/replays/:replay': route({
      about: 'Closes a replay.',
      params: replayParams,
      handle: ({ params }) => close(params.replay),
    }),
  };
}
