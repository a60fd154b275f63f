import { z } from 'zod';
import { slug } from '../../game/store.ts';
import { decodeText } from '../../input/text.ts';
import { checkSettings, formatRules, leagueRulesSchema, parseRules } from '../../league/rule-file.ts';
import { MAX_RULES_BYTES, RuleStore } from '../../league/rule-store.ts';
import { Refusal } from '../../refusal.ts';
import type { Context } from '../context.ts';
import { route } from '../route.ts';
import { download, readUpload, uploadQuery } from '../upload.ts';

const query = z.object({ name: z.string() });

/** The saved rule files. */
export function ruleRoutes({ dataFolder }: Context) {
  const store = new RuleStore(dataFolder);
  return {
    'GET /api/rules': route({
      about: 'Lists the rule files.',
      handle: () => store.list(),
    }),
    'PUT /api/rules': route({
      about: 'Saves a rule file, in place of any with that name.',
      body: leagueRulesSchema.extend({ settings: z.unknown() }),
      handle: ({ body: { name, settings } }) => store.save({ name, settings: checkSettings(settings, name) }),
    }),
    'DELETE /api/rules': route({
      about: 'Deletes a rule file.',
      query,
      handle: ({ query }) => store.remove(query.name),
    }),
    'GET /api/rules/file': route({
      about: 'Downloads a rule file.',
      query,
      handle({ query, reply }) {
        const rules = store.list().saved.find(({ name }) => name === query.name);
        if (!rules) throw new Refusal(`No rules are saved as ${query.name}.`);
        download(reply, 'application/json', `${slug(rules.name, 'house')}.rules.json`);
        return formatRules(rules);
      },
    }),
    'POST /api/rules/read': route({
      about: 'Takes an upload of a rule file of up to 1 MB, and returns its rules without saving them.',
      query: uploadQuery,
      handle: async ({ query, request }) =>
        parseRules(decodeText(await readUpload(request, MAX_RULES_BYTES, 'A rule file')), query.name),
    }),
  };
}
