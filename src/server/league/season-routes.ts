import { promisify } from 'node:util';
import { type AsyncZippable, strToU8, zip } from 'fflate';
import { z } from 'zod';
import { resultSchema } from '../../game/correct/result.ts';
import { dateSchema } from '../../game/dates.ts';
import { EXPORTS } from '../../game/record/export-formats.ts';
import { sheetCsv } from '../../game/record/print.ts';
import { namesSchema } from '../../game/teams.ts';
import { changeSchema } from '../../league/changes.ts';
import { League } from '../../league/league.ts';
import { enterResult } from '../../league/membership.ts';
import { checkSettings, leagueRulesSchema } from '../../league/rule-file.ts';
import { seasonSchema } from '../../league/season.ts';
import { SEASON_SHEETS } from '../../league/sheets.ts';
import type { Context } from '../context.ts';
import { HttpRefusal } from '../failure.ts';
import { inTurn } from '../review/tasks.ts';
import { route } from '../route.ts';
import { download } from '../upload.ts';

const params = z.object({ id: z.string() });
export const partSchema = z.enum(['regular', 'post']).optional();

export function seasonRoutes({ dataFolder }: Context) {
  const league = new League(dataFolder);
  function known({ id }: { id: string }): string {
    if (!league.has(id)) throw new HttpRefusal(404, `There is no season called ${id}.`);
    return id;
  }

  return {
    'GET /api/seasons': route({
      about: 'Lists the seasons.',
      handle: () => league.list(),
    }),
    'POST /api/seasons': route({
      about: 'Starts a season, with up to 200 first changes.',
      body: z.object({
        name: seasonSchema.shape.name,
        rules: leagueRulesSchema.extend({ settings: z.unknown() }),
        changes: z.array(changeSchema).max(200).optional(),
      }),
      handle: ({ body: { name, rules, changes } }) => ({
        id: league.create(name, { name: rules.name, settings: checkSettings(rules.settings, rules.name) }, changes),
      }),
    }),
    'GET /api/seasons/:id': route({
      about: 'A season’s standings, matches and leaders.',
      params,
      handle: ({ params }) => league.view(known(params)),
    }),
    'DELETE /api/seasons/:id': route({
      about: 'Deletes a season. Its games stay, as friendlies.',
      params,
      handle: ({ params }) => league.remove(known(params)),
    }),
    'POST /api/seasons/:id/changes': route({
      about: 'Changes a season’s teams, schedule, rules or playoffs: see `src/league/changes.ts`.',
      params,
      body: changeSchema,
      handle: ({ params, body }) => league.change(known(params), body),
    }),
    'POST /api/seasons/:id/results': route({
      about: 'Adds a game by its result alone.',
      params,
      body: z.object({ names: namesSchema, result: resultSchema, date: dateSchema.optional(), part: partSchema }),
      handle: ({ params, body }) => ({ id: enterResult(league, known(params), body) }),
    }),
    'GET /api/seasons/:id/sheets/:sheet': route({
      about: 'The `standings`, `results`, `teams` or `players`, as CSV.',
      params: params.extend({ sheet: z.enum(Object.keys(SEASON_SHEETS) as (keyof typeof SEASON_SHEETS)[]) }),
      handle({ params, reply }) {
        const sheet = SEASON_SHEETS[params.sheet](league.view(known(params)));
        download(reply, EXPORTS.csv, `${params.id}-${params.sheet}.csv`);
        return sheetCsv(sheet);
      },
    }),
    'GET /api/seasons/:id/site': route({
      about: 'The season as a static site, in a zip.',
      params,
      async handle({ params, reply }) {
        const id = known(params);
        const { siteOf } = await import('../../league/site.ts');
        const files = await inTurn(() => siteOf(league, id));
        const members = Object.fromEntries([...files].map(([path, text]) => [`${id}/${path}`, strToU8(text)]));
        const zipped = await promisify<AsyncZippable, Uint8Array>(zip)(members);
        download(reply, 'application/zip', `${id}.zip`);
        return Buffer.from(zipped);
      },
    }),
  };
}
