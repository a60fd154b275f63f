import { z } from 'zod';
import { adjourn, approve, giveResult, resultSchema } from '../../game/correct/result.ts';
import { dateSchema } from '../../game/dates.ts';
import { textLine } from '../../game/teams.ts';
import { League } from '../../league/league.ts';
import { moveGame } from '../../league/membership.ts';
import type { Context } from '../context.ts';
import { route } from '../route.ts';

const params = z.object({ id: z.string() });

/** The table's word on a whole game. */
export const resultRoutes = ({ games, dataFolder }: Context) => ({
  'PATCH /api/games/:id': route({
    about: 'Changes whichever are given. A `seasonId` of `null` makes the game a friendly.',
    params,
    /** A `seasonId` of `null` makes it a friendly. */
    body: z.object({ date: dateSchema, seasonId: z.string().nullable(), adjourned: z.boolean() }).partial(),
    handle: ({ params, body: { date, seasonId, adjourned } }) =>
      games.change(params.id, (game) => {
        if (seasonId !== undefined) moveGame(new League(dataFolder), game, seasonId ?? undefined);
        if (date) game.update({ date });
        if (adjourned !== undefined) adjourn(game, adjourned);
      }),
  }),
  'PUT /api/games/:id/result': route({
    about: 'Ends the game with a `result` or `forfeit` event.',
    params,
    body: resultSchema,
    handle: ({ params, body }) => games.change(params.id, (game) => giveResult(game, body)),
  }),
  'POST /api/games/:id/approve': route({
    about: 'Accepts whatever is still open, and logs that the result is approved.',
    params,
    body: z.object({ by: textLine(80, 'A name').optional() }),
    handle: ({ params, body }) => games.change(params.id, (game) => approve(game, body.by)),
  }),
});
