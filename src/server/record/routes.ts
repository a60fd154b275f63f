import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { partsOf } from '../../game/cast.ts';
import { exportAs } from '../../game/export.ts';
import { EXPORTS, type ExportFormat, SHEETS } from '../../game/export-formats.ts';
import { pruneClips } from '../../game/files.ts';
import type { Game } from '../../game/game.ts';
import { importGame } from '../../game/game-file.ts';
import { castSchema } from '../../game/log-format.ts';
import { drivesOf } from '../../game/record/drives.ts';
import { playByPlay } from '../../game/record/play-by-play.ts';
import { sheetCsv, sheetsOf } from '../../game/record/print.ts';
import { importRoster, MAX_ROSTER_BYTES } from '../../game/record/roster.ts';
import { standingsSheet } from '../../game/record/sheets.ts';
import { standings } from '../../game/record/standings.ts';
import { driveChart } from '../../game/report/drive-chart.ts';
import { teamsSchema } from '../../game/teams.ts';
import { teamSchema } from '../../rules/index.ts';
import type { Context } from '../context.ts';
import { HttpRefusal } from '../failure.ts';
import { route } from '../route.ts';
import { saveUpload, UPLOAD_TYPE } from '../upload.ts';

const params = z.object({ id: z.string() });
const season = z.enum(['regular', 'post']).optional();
/** What the user called an uploaded file. It is only ever shown. */
const upload = z.object({ name: z.string().max(255).default('The file') });

const download = (name: string) => ({ 'content-disposition': `attachment; filename="${name}"` });

/** A game's record and its exports, and what spans games: standings and imports. */
export function recordRoutes({ games, dataFolder }: Context) {
  /** Reading takes no lock, so this works on a game that another process is writing. */
  function read(id: string): Game {
    if (!games.store.has(id)) throw new HttpRefusal(404, `There is no game called ${id}.`);
    return games.store.read(id);
  }

  const table = (part?: 'regular' | 'post') => standingsSheet(standings(games.store.list().games, part));

  return {
    'GET /api/games/:id/record': route({
      params,
      handle({ params }) {
        const game = read(params.id);
        const { plays: _, ...sheets } = sheetsOf(game);
        const { teams, mode } = game.setup;
        const chart = driveChart(game, drivesOf(game)).text;
        const plays = playByPlay(game).map((line) => ({ ...line, parts: partsOf(game.play(line.id)) }));
        const video = {
          all: pruneClips(game, { all: true, dryRun: true }),
          settled: pruneClips(game, { dryRun: true }),
        };
        return { teams, mode, state: game.state, sheets, chart, plays, video };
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
        const content = await exportAs(read(id), format, query);
        reply.type(EXPORTS[format]).headers(download(`${id}${format === 'csv' ? `-${sheet}` : ''}.${format}`));
        return content;
      },
    }),
    'PUT /api/games/:id/teams': route({
      params,
      body: teamsSchema,
      handle: ({ params, body }) => games.change(params.id, (game) => game.update({ teams: body })),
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
      handle: ({ params, body }) => games.change(params.id, (game) => pruneClips(game, body)),
    }),
    'POST /api/games/import': route({
      query: upload,
      async handle({ query, request }) {
        const path = join(dataFolder, `${randomUUID()}.part`);
        try {
          await saveUpload(request, path);
          return { id: await importGame(games.store, path, query.name) };
        } finally {
          await rm(path, { force: true });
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
