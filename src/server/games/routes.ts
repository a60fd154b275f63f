import { z } from 'zod';
import { useTable } from '../../game/files.ts';
import { repairGame } from '../../game/keeping/repair.ts';
import { type SetupInput, setupSchema } from '../../game/log-format.ts';
import { type Teams, teamsSchema } from '../../game/teams.ts';
import { League } from '../../league/league.ts';
import { Refusal } from '../../refusal.ts';
import { type Settings, settingsSchema, TEAMS } from '../../rules/index.ts';
import type { Context } from '../context.ts';
import { partSchema } from '../league/season-routes.ts';
import { createDemo, isPlayedOn } from '../live/demo.ts';
import type { Sessions } from '../live/sessions.ts';
import { route } from '../route.ts';
import { loadNamedTable } from '../setup/tables.ts';

const params = z.object({ id: z.string() });

/** Starting, listing and deleting games. */
export function gameRoutes({ games, dataFolder }: Context, sessions: Sessions) {
  function inSeason(seasonId: string, given: Teams | undefined, part?: Settings['season']): SetupInput {
    if (!given) throw new Refusal('Name the two teams of the season that are to play.');
    const setup = new League(dataFolder).setupFor(seasonId, { home: given.home.name, away: given.away.name }, part);
    const [home, away] = TEAMS.map((side) => ({ ...setup.teams[side], colour: given[side].colour }));
    return { ...setup, teams: { home: home!, away: away! } };
  }

  games.onLetGo((id) => sessions.close(id));

  return {
    'GET /api/games': route({
      about: 'Lists the saved games, and those that cannot be opened with the reason.',
      handle: () => games.store.list(),
    }),
    'POST /api/games': route({
      about:
        'Starts a game and returns its `id`. With no table it is kept by hand. A season gives the rules and the rosters.',
      body: z.object({
        teams: teamsSchema.optional(),
        settings: settingsSchema.optional(),
        table: z.string().optional(),
        rules: setupSchema.shape.rules,
        date: setupSchema.shape.date,
        /** The season gives the rules and the rosters. `part` says which of its parts, where the bracket should not. */
        seasonId: z.string().optional(),
        part: partSchema,
      }),
      async handle({ body }) {
        const table = body.table === undefined ? undefined : await loadNamedTable(dataFolder, body.table);
        const game = games.create(
          {
            ...body,
            ...(body.seasonId && inSeason(body.seasonId, body.teams, body.part)),
            mode: table ? 'camera' : 'hand',
          },
          (made) => table && useTable(made, table),
        );
        return { id: game.id };
      },
    }),
    'POST /api/demo': route({
      about: 'Starts a game on the bundled drive, and deletes earlier demos that nobody played on.',
      async handle() {
        // Demos do not pile up. One that is still on a screen is left for next time, and one played on is the user's.
        const old = games.store
          .list()
          .games.filter(({ id, mode }) => mode === 'demo' && !isPlayedOn(games.store.read(id)));
        await Promise.allSettled(old.map(({ id }) => games.remove(id)));
        return { id: (await createDemo(games)).id };
      },
    }),
    'PUT /api/games/:id/table': route({
      about: 'Moves a game to a saved table.',
      params,
      body: z.object({ table: z.string() }),
      async handle({ params, body }) {
        if (games.get(params.id).setup.recording)
          throw new Refusal('A recorded game cannot go on at a table. Start a new one.');
        const table = await loadNamedTable(dataFolder, body.table);
        const session = sessions.of(params.id);
        await session.referee.stop();
        games.change(params.id, (game) => {
          useTable(game, table);
          game.update({ mode: 'camera', table: body.table });
        });
        session.configure({ isRefereeOff: false });
      },
    }),
    'POST /api/games/:id/repair': route({
      about: 'Sets aside the damaged lines of a game’s log, and says what was lost.',
      params,
      async handle({ params }) {
        await games.letGo(params.id);
        return repairGame(games.store, params.id);
      },
    }),
    'DELETE /api/games/:id': route({
      about: 'Deletes a game with its clips, unless it is on a screen.',
      params,
      handle: ({ params }) => games.remove(params.id),
    }),
  };
}
