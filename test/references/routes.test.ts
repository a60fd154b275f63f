// docs/routes.md is printed from the routes' own descriptions and schemas. `npm run docs` writes it again.
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { RELAY_SUFFIX } from '../../src/server/relay/wire.ts';
import { testApp } from '../server/running.ts';
import { PREFACE } from './routes-preface.ts';

/** A route goes in the first section whose pattern its path fits. */
const SECTIONS = {
  Review: /\/(review|recordings|chapters)\b/,
  Records:
    /\/(record|export|highlights|teams|roster|plays|prune|import|corrections|questions|result|approve|standings)\b|:id\/setup/,
  'Seasons, rules and backups': /^\/api\/(seasons|rules|backup)/,
  'House-rule aides': /^\/api\/aides/,
  'Games and playing': /^\/api\/(about|games|demo|replays)/,
  'Camera and tables': /./,
};

/** The fields of a schema, as Markdown. A union's members are given one after another. */
function fieldsOf(schema, prefix = '') {
  const described = ({ properties = {}, required = [], anyOf, oneOf }) => {
    const members = anyOf ?? oneOf;
    if (members) {
      const tags = members.map(({ properties }) => (properties.kind ?? properties.type)?.const);
      return tags.every(Boolean) ? 'JSON' : members.map(described).join('; or ');
    }
    const field = ([name, { enum: values }]) =>
      `\`${prefix}${name}${values ? `=${values.join('\\|')}` : ''}\`${required.includes(name) ? '' : '°'}`;
    return Object.entries(properties).map(field).join(', ') || 'JSON';
  };
  return schema ? [described(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }))] : [];
}

async function allRoutes() {
  const routes = [];
  const follow = ({ fastify }) => fastify.addHook('onRoute', (route) => void routes.push({ ...route }));
  subscribe('fastify.initialization', follow);
  await testApp().finally(() => unsubscribe('fastify.initialization', follow));
  return routes.filter(
    ({ url, method }) => url.startsWith('/api/') && method !== 'HEAD' && !url.includes(RELAY_SUFFIX),
  );
}

function rowOf({ method, url, websocket, schema: { description, querystring, body } }) {
  const takes = [...fieldsOf(querystring, '?'), ...fieldsOf(body)].join(', ');
  return `| \`${websocket ? 'WS' : method} ${url}\` | ${takes} | ${description.replaceAll(/\s+/g, ' ')} |`;
}

test('docs/routes.md is the routes’ own descriptions', async () => {
  const routes = (await allRoutes()).toSorted((a, b) => Number(a.url > b.url) - Number(a.url < b.url));
  const sectionOf = ({ url }) => Object.keys(SECTIONS).find((title) => SECTIONS[title].test(url));
  const sections = Object.keys(SECTIONS)
    .sort()
    .map((title) => {
      const rows = routes.filter((route) => sectionOf(route) === title).map(rowOf);
      return [`## ${title}\n`, '| Route | Takes | Does |', '| --- | --- | --- |', ...rows].join('\n');
    });
  await expect(`${[PREFACE, ...sections].join('\n\n')}\n`).toMatchFileSnapshot('../../docs/routes.md');
});
