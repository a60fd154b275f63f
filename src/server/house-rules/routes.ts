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
      about: way === 'undo' ? 'Takes back the last step.' : 'Brings back the step last undone.',
      params: matchParams,
      query: z.object({ revision: z.coerce.number<number>().optional() }),
      handle({ params, query: { revision } }) {
        using match = find(params, 'open');
        if (revision !== undefined && revision !== viewOf(match).revision)
          throw new HttpRefusal(409, 'The match has just changed on another screen. Look at the latest entry first.');
        match.journal[way]();
        return viewOf(match);
      },
    });

  return {
    'GET /api/aides/:aide': route({
      about: 'An aide’s rules and saved matches.',
      params: aideParams,
      handle: ({ params }) => ({
        rules: rulesIn(AIDES[params.aide].book),
        matches: storeOf(params).list(),
        newMatch: fieldViews(NEW_MATCH),
      }),
    }),
    'POST /api/aides/:aide/matches': route({
      about: 'Starts a match from its fields, each as text.',
      params: aideParams,
      body: typed,
      handle({ params, body }) {
        using match = storeOf(params).create(body);
        return viewOf(match);
      },
    }),
    'GET /api/aides/:aide/matches/:id': route({
      about: 'A match and what it has used up.',
      params: matchParams,
      handle: ({ params }) => ({ ...viewOf(find(params, 'read')), latest: storeOf(params).ids()[0] }),
    }),
    'POST /api/aides/:aide/matches/:id/consult': route({
      about: 'Asks the aide, and logs the answer. 409 if no topic has that `title` any more.',
      params: matchParams,
      // `title` is the topic's as the screen shows it, which for a step names the player that it is due for.
      body: z.object({ topic: z.string(), typed, title: z.string().optional(), anyway: z.boolean().optional() }),
      handle({ params, body }) {
        using match = find(params, 'open');
        if (body.title !== undefined && !viewOf(match).topics.some(({ title }) => title === body.title))
          throw new HttpRefusal(409, 'That has just been entered on another screen.');
        return { reply: match.consult(body.topic, body.typed, body), match: viewOf(match) };
      },
    }),
    'POST /api/aides/:aide/matches/:id/undo': step('undo'),
    'POST /api/aides/:aide/matches/:id/redo': step('redo'),
  };
}
