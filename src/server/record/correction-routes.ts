import { z } from 'zod';
import { corrected, correctionSchema } from '../../game/correct/correction.ts';
import { LATER } from '../../game/correct/later-plays.ts';
import { previewOf } from '../../game/correct/preview.ts';
import { acceptQuestions, acceptResult } from '../../game/correct/questions.ts';
import type { Context } from '../context.ts';
import { route } from '../route.ts';

const params = z.object({ id: z.string() });

/** Corrections that are seen before they are saved, and accepting what was left open. */
export const correctionRoutes = ({ games }: Context) => ({
  'POST /api/games/:id/corrections/preview': route({
    about: 'Says what a correction would change, both if later plays stand and if they are counted again.',
    params,
    body: z.object({ correction: correctionSchema }),
    handle({ params, body: { correction } }) {
      const game = games.get(params.id);
      const [stand, recount] = LATER.map((later) => previewOf(game, corrected(game, correction, later)));
      return { stand: stand!, recount: recount! };
    },
  }),
  'POST /api/games/:id/corrections': route({
    about:
      'Saves a correction as one step of undo: see `src/game/correct/correction.ts`. Later plays stand unless `later` is `recount`.',
    params,
    body: z.object({ correction: correctionSchema, later: z.enum(LATER).default('stand') }),
    handle: ({ params, body }) =>
      games.change(params.id, (game) => game.adopt(corrected(game, body.correction, body.later))),
  }),
  'POST /api/games/:id/questions/accept': route({
    about: 'Settles those open questions, or all of them, as the camera had them.',
    params,
    body: z.object({ entries: z.array(z.int()).optional() }),
    handle: ({ params, body }) => ({
      accepted: games.change(params.id, (game) => acceptQuestions(game, body.entries)),
    }),
  }),
  'POST /api/games/:id/result/accept': route({
    about: 'Accepts a result that a correction has put in question.',
    params,
    handle: ({ params }) => games.change(params.id, acceptResult),
  }),
});
