import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { partsOf } from '../../game/cast.ts';
import { exportAs } from '../../game/export.ts';
import { EXPORTS, type ExportFormat, SHEETS } from '../../game/export-formats.ts';
import { pruneClips, recordingLoss } from '../../game/files.ts';
import { AlreadyHere, IF_HERE, importGame } from '../../game/keeping/game-file.ts';
import { partIn } from '../../game/keeping/leftovers.ts';
import { castSchema } from '../../game/log-format.ts';
import { drivesOf } from '../../game/record/drives.ts';
import { playByPlay } from '../../game/record/play-by-play.ts';
import { sheetCsv, sheetsOf } from '../../game/record/print.ts';
import { importRoster, MAX_ROSTER_BYTES } from '../../game/record/roster.ts';
import { standingsSheet } from '../../game/record/sheets.ts';
import { driveChart } from '../../game/report/drive-chart.ts';
import { changeTeam, giveSetup } from '../../game/setup.ts';
import { checkNames, namesSchema, teamSchema as sideSchema, teamsSchema } from '../../game/teams.ts';
import { discard } from '../../journal/disk.ts';
import { settingsSchema, teamSchema } from '../../rules/index.ts';
import type { Context } from '../context.ts';
import { HttpRefusal } from '../failure.ts';
import { route } from '../route.ts';
import { saveUpload, UPLOAD_TYPE } from '../upload.ts';
import { correctionRoutes } from './correction-routes.ts';

const params = z.object({ id: z.string() });
const season = z.enum(['regular', 'post']).optional();
/** What the user called an uploaded file. It is only ever shown. */
const upload = z.object({ name: z.string().max(255).default('The file') });

const download = (name: string) => ({ 'content-disposition': `attachment; filename="${name}"` });

/** A game's record and its exports, and what spans games: standings and imports. */
export function recordRoutes(context: Context) {
  const { games, dataFolder } = context;
  const table = (part?: 'regular' | 'post') => standingsSheet(games.store.list().games, part);

  return {
    ...correctionRoutes(context),
    'GET /api/games/:id/record': route({
      params,
      handle({ params }) {
        const game = games.read(params.id);
        const { plays: _, ...sheets } = sheetsOf(game);
        const { teams, mode } = game.setup;
        const chart = driveChart(game, drivesOf(game)).text;
        const plays = playByPlay(game).map((line) => ({ ...line, parts: partsOf(game.play(line.id)) }));
        const video = {
          all: pruneClips(game, { all: true, dryRun: true }),
          settled: pruneClips(game, { dryRun: true }),
          loss: recordingLoss(game),
        };
        return { teams, mode, state: game.state, sheets, chart, plays, video, isSetupLost: game.setup.lost === true };
      },
    }),
    'GET /api/games/:id/export': route({
      params,
      query: z.object({
        format: z.enum(Object.keys(EXPORTS) as ExportFormat[]),
        sheet: z.enum(SHEETS).default('plays'),
        video: z.stringbool().optional(),
      }),
      async handle({ params: { id }, query, reply }) {
        const { format, sheet } = query;
        const content = await exportAs(games.read(id), format, query);
        reply.type(EXPORTS[format]).headers(download(`${id}${format === 'csv' ? `-${sheet}` : ''}.${format}`));
        return content;
      },
    }),
    'PUT /api/games/:id/teams': route({
      params,
      body: teamsSchema,
      handle: ({ params, body }) => {
        checkNames(body);
        games.change(params.id, (game) => game.update({ teams: body }));
      },
    }),
    'PATCH /api/games/:id/teams/:team': route({
      params: params.extend({ team: teamSchema }),
      body: z.object({ name: sideSchema.shape.name, roster: sideSchema.shape.roster.unwrap() }).partial(),
      handle: ({ params, body }) => games.change(params.id, (game) => changeTeam(game, params.team, body)),
    }),
    'PUT /api/games/:id/setup': route({
      params,
      body: z.object({ names: namesSchema, settings: settingsSchema }),
      handle: ({ params, body }) => games.change(params.id, (game) => giveSetup(game, body)),
    }),
    'PUT /api/games/:id/roster/:team': route({
      params: params.extend({ team: teamSchema }),
      query: upload,
      async handle({ params, query, request: { headers, raw } }) {
        if (headers['content-type'] !== UPLOAD_TYPE) throw new HttpRefusal(415, `Send the file as ${UPLOAD_TYPE}.`);
        if (!(Number(headers['content-length']) <= MAX_ROSTER_BYTES)) {
          throw new HttpRefusal(413, 'A roster can be 1 MB at most. Save just its sheet as CSV.');
        }
        const bytes = await buffer(raw);
        return games.change(params.id, (game) => importRoster(game, params.team, bytes, query.name));
      },
    }),
    'PUT /api/games/:id/plays/:play/cast': route({
      params: params.extend({ play: z.coerce.number<number>().int() }),
      body: castSchema,
      handle: ({ params, body }) => games.change(params.id, (game) => game.setCast(params.play, body)),
    }),
    'POST /api/games/:id/prune': route({
      params,
      body: z.object({ all: z.boolean().optional() }),
      async handle({ params, body }) {
        await games.closeVideos();
        return games.change(params.id, (game) => pruneClips(game, body));
      },
    }),
    'POST /api/games/import': route({
      query: upload.extend({ ifHere: z.enum(IF_HERE).optional() }),
      async handle({ query: { name, ifHere }, request }) {
        const path = partIn(dataFolder);
        try {
          await saveUpload(request, path);
          return { id: await importGame(games.store, path, name, { ifHere, remove: (id) => games.remove(id) }) };
        } catch (error) {
          throw error instanceof AlreadyHere ? new HttpRefusal(409, error.message) : error;
        } finally {
          discard(path);
        }
      },
    }),
    'GET /api/standings': route({ query: z.object({ season }), handle: ({ query }) => table(query.season) }),
    'GET /api/standings.csv': route({
      query: z.object({ season }),
      handle({ query, reply }) {
        reply.type(EXPORTS.csv).headers(download('standings.csv'));
        return sheetCsv(table(query.season));
      },
    }),
  };
}
