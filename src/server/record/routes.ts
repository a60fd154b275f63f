import { z } from 'zod';
import { partsOf } from '../../game/cast.ts';
import { pruneClips, recordingLoss } from '../../game/files.ts';
import { AlreadyHere, IF_HERE, importGame } from '../../game/keeping/game-file.ts';
import { partIn } from '../../game/keeping/leftovers.ts';
import { castSchema } from '../../game/log-format.ts';
import { drivesOf } from '../../game/record/drives.ts';
import { exportAs } from '../../game/record/export.ts';
import { EXPORTS, type ExportFormat, SHEETS } from '../../game/record/export-formats.ts';
import { playByPlay } from '../../game/record/play-by-play.ts';
import { sheetCsv, sheetsOf } from '../../game/record/print.ts';
import { importRoster, MAX_ROSTER_BYTES } from '../../game/record/roster.ts';
import { standingsSheet } from '../../game/record/sheets.ts';
import { driveChart } from '../../game/report/drive-chart.ts';
import { changeTeam, giveSetup } from '../../game/setup.ts';
import { summarise } from '../../game/summary.ts';
import { checkNames, jerseySchema, namesSchema, teamSchema as sideSchema, teamsSchema } from '../../game/teams.ts';
import { discard } from '../../journal/disk.ts';
import { settingsSchema, teamSchema } from '../../rules/index.ts';
import type { Context } from '../context.ts';
import { HttpRefusal } from '../failure.ts';
import { route } from '../route.ts';
import { download, readUpload, saveUpload, uploadQuery } from '../upload.ts';
import { correctionRoutes } from './correction-routes.ts';
import { resultRoutes } from './result-routes.ts';

const params = z.object({ id: z.string() });
const season = z.enum(['regular', 'post']).optional();

/** A game's record and its exports, and what spans games: standings and imports. */
export function recordRoutes(context: Context) {
  const { games, dataFolder } = context;
  const table = (part?: 'regular' | 'post') => standingsSheet(games.store.list().games, part);

  return {
    ...correctionRoutes(context),
    ...resultRoutes(context),
    'GET /api/games/:id/record': route({
      about: 'The box score, drives and play-by-play.',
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
        return {
          teams,
          mode,
          state: game.state,
          sheets,
          chart,
          plays,
          video,
          isSetupLost: game.setup.lost === true,
          summary: summarise(game),
          resultNotes: game.resultNotes,
        };
      },
    }),
    'GET /api/games/:id/export': route({
      about: 'The game as a file.',
      params,
      query: z.object({
        format: z.enum(Object.keys(EXPORTS) as ExportFormat[]),
        sheet: z.enum(SHEETS).default('plays'),
        video: z.stringbool().optional(),
      }),
      async handle({ params: { id }, query, reply }) {
        const { format, sheet } = query;
        const content = await exportAs(games.read(id), format, query);
        download(reply, EXPORTS[format], `${id}${format === 'csv' ? `-${sheet}` : ''}.${format}`);
        return content;
      },
    }),
    'PUT /api/games/:id/teams': route({
      about: 'Changes names, colours and rosters.',
      params,
      body: teamsSchema,
      handle: ({ params, body }) => {
        checkNames(body);
        games.change(params.id, (game) => game.update({ teams: body }));
      },
    }),
    'PATCH /api/games/:id/teams/:team': route({
      about: 'Changes a team’s name or roster, and nothing else.',
      params: params.extend({ team: teamSchema }),
      body: z.object({ name: sideSchema.shape.name, roster: sideSchema.shape.roster.unwrap() }).partial(),
      handle: ({ params, body }) => games.change(params.id, (game) => changeTeam(game, params.team, body)),
    }),
    'PUT /api/games/:id/setup': route({
      about: 'Gives a lost set-up again.',
      params,
      body: z.object({ names: namesSchema, settings: settingsSchema }),
      handle: ({ params, body }) => games.change(params.id, (game) => giveSetup(game, body)),
    }),
    'PUT /api/games/:id/roster/:team': route({
      about: 'Takes an upload of a roster, as CSV of up to 1 MB.',
      params: params.extend({ team: teamSchema }),
      query: uploadQuery,
      async handle({ params, query, request }) {
        const bytes = await readUpload(request, MAX_ROSTER_BYTES, 'A roster');
        return games.change(params.id, (game) => importRoster(game, params.team, bytes, query.name));
      },
    }),
    'PUT /api/games/:id/plays/:play/cast': route({
      about: 'Says who did what on a play, for the box score.',
      params: params.extend({ play: z.coerce.number<number>().int() }),
      body: castSchema,
      handle: ({ params, body }) => games.change(params.id, (game) => game.setCast(params.play, body)),
    }),
    'PUT /api/games/:id/plays/:play/jersey': route({
      about: 'Gives a figure of a play’s evidence his number.',
      params: params.extend({ play: z.coerce.number<number>().int() }),
      body: z.object({ figure: z.int(), number: jerseySchema.nullable() }),
      handle: ({ params, body }) =>
        games.change(params.id, (game) => game.note({ kind: 'jersey', play: game.play(params.play).id, ...body })),
    }),
    'POST /api/games/:id/prune': route({
      about: 'Deletes clips and keeps the log. Disputed plays keep theirs unless `all` is set.',
      params,
      body: z.object({ all: z.boolean().optional() }),
      async handle({ params, body }) {
        await games.closeVideos();
        return games.change(params.id, (game) => pruneClips(game, body));
      },
    }),
    'POST /api/games/import': route({
      about:
        'Takes an upload of a `.refn` file and returns its `id`. If the game is saved already, both are kept and the one changed last counts. `ifHere=replace` deletes the saved one, and `ifHere=refuse` answers 409 if the two differ.',
      query: uploadQuery.extend({ ifHere: z.enum(IF_HERE).optional() }),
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
    'GET /api/standings': route({
      about: 'The standings over the saved games.',
      query: z.object({ season }),
      handle: ({ query }) => table(query.season),
    }),
    'GET /api/standings.csv': route({
      about: 'The standings over the saved games, as CSV.',
      query: z.object({ season }),
      handle({ query, reply }) {
        download(reply, EXPORTS.csv, 'standings.csv');
        return sheetCsv(table(query.season));
      },
    }),
  };
}
