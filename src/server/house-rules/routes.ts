// Each request opens a match's log and closes it again, so the page and the command line can take turns.
import { z } from 'zod';
import { rulesIn } from '../../house-rules/aide.ts';
import { AIDE_NAMES, AIDES } from '../../house-rules/aides.ts';
import { LONGEST_TEXT } from '../../house-rules/fields.ts';
import { MatchStore, NEW_MATCH } from '../../house-rules/store.ts';
import { fieldViews, viewOf } from '../../house-rules/view.ts';
import type { Context } from '../context.ts';
import { HttpRefusal } from '../failure.ts';
import { route } from '../route.ts';

const aideParams = z.object({ aide: z.enum(AIDE_NAMES) });
const matchParams = aideParams.extend({ id: z.string() });
const typed = z.record(z.string(), z.string().max(LONGEST_TEXT));

export function houseRulesRoutes({ dataFolder }: Context) {
  const storeOf = ({ aide }: z.infer<typeof aideParams>) => new MatchStore(dataFolder, AIDES[aide]);

  function find(params: z.infer<typeof matchParams>, how: 'read' | 'open') {
    const store = storeOf(params);
    if (!store.ids().includes(params.id)) throw new HttpRefusal(404, `There is no match called ${params.id}.`);
    return store[how](params.id);
  }

  const step = (way: 'undo' | 'redo') =>
    route({
      params: matchParams,
      handle({ params }) {
        using match = find(params, 'open');
        match.journal[way]();
        return viewOf(match);
      },
    });

  return {
    'GET /api/aides/:aide': route({
      params: aideParams,
      handle: ({ params }) => ({
        rules: rulesIn(AIDES[params.aide].book),
        matches: storeOf(params).list(),
        newMatch: fieldViews(NEW_MATCH),
      }),
    }),
    'POST /api/aides/:aide/matches': route({
      params: aideParams,
      body: typed,
      handle({ params, body }) {
        using match = storeOf(params).create(body);
        return viewOf(match);
      },
    }),
    'GET /api/aides/:aide/matches/:id': route({
      params: matchParams,
      handle: ({ params }) => viewOf(find(params, 'read')),
    }),
    'POST /api/aides/:aide/matches/:id/consult': route({
      params: matchParams,
      body: z.object({ topic: z.string(), typed }),
      handle({ params, body }) {
        using match = find(params, 'open');
        return { reply: match.consult(body.topic, body.typed), match: viewOf(match) };
      },
    }),
    'POST /api/aides/:aide/matches/:id/undo': step('undo'),
    'POST /api/aides/:aide/matches/:id/redo': step('redo'),
  };
}
