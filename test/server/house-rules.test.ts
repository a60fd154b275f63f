import { expect, test } from 'vitest';
import { testApp } from './running.ts';

test("an aide's routes log an answer, refuse with the rule, and know only their own matches", async () => {
  const app = await testApp();
  const post = (url, payload) => app.inject({ method: 'POST', url: `/api/aides/${url}`, payload });
  const { id } = (await post('apba/matches', { home: 'Bears' })).json();
  const trick = { topic: 'trick', typed: { team: 'home', play: 'reverse' } };

  expect((await post(`apba/matches/${id}/consult`, trick)).json()).toMatchObject({
    reply: { logged: true },
    match: { canUndo: true },
  });
  const again = await post(`apba/matches/${id}/consult`, trick);
  expect([again.statusCode, again.json().error]).toEqual([422, expect.stringContaining('(APBA-35)')]);
  expect((await post(`apba/matches/${id}/undo`)).json()).toMatchObject({ log: [], canRedo: true });

  expect((await post(`blood-bowl/matches/${id}/undo`)).statusCode).toBe(404);
  expect((await post('chess/matches', {})).statusCode).toBe(400);
});

async function startMatch(aide, entries) {
  const app = await testApp();
  const call = async (path, payload) => {
    const response = await app.inject({ method: payload ? 'POST' : 'GET', url: `/api/aides/${aide}${path}`, payload });
    return { code: response.statusCode, ...response.json() };
  };
  const at = `/matches/${(await call('/matches', { seed: '1' })).id}`;
  for (const [topic, typed] of entries) expect((await call(`${at}/consult`, { topic, typed })).code).toBe(200);
  return { call, at };
}

test('until the defense calls, every route answers alike for either card', async () => {
  const overheard = async (card) => {
    const { call, at } = await startMatch('apba', [
      ['settings', { fakeIsTrick: 'yes' }],
      ['kick', { team: 'home', shows: 'field-goal', line: '40', card }],
    ]);
    const view = await call(at);
    const heard = [view, await call('')];
    const anyValue = ({ kind, options }) =>
      options?.[0].value ?? { flag: 'no', dice: '34', numbers: '2 4 5' }[kind] ?? '35';
    for (const { name, fields } of view.topics.filter(({ name }) => name !== 'call')) {
      const typed = Object.fromEntries(fields.map((field) => [field.name, anyValue(field)]));
      heard.push(await call(`${at}/consult`, { topic: name, typed }));
    }
    await call(`${at}/consult`, { topic: 'settings', typed: { fakeIsTrick: 'yes' } });
    heard.push(await call(`${at}/undo`, {}), await call(`${at}/redo`, {}));
    const { reply } = await call(`${at}/consult`, { topic: 'call', typed: { call: 'kick' } });
    return { heard, fake: reply.facts.fake };
  };
  const [fake, real] = [await overheard('trick-play'), await overheard('other')];
  expect(fake.heard).toEqual(real.heard);
  expect([fake.fake, real.fake]).toEqual([true, false]);
});

test('a phone that is behind cannot undo the other’s entry, or answer its step for the next player', async () => {
  const touchdown = (player) => ['spp', { team: 'home', player, for: 'touchdown' }];
  const { call, at } = await startMatch('blood-bowl', [
    ['players', { team: 'home', players: 'Ada: 5, Bo: 5' }],
    touchdown('Ada'),
    touchdown('Bo'),
  ]);
  const { revision, topics } = await call(at);
  const roll = { topic: 'skill', title: topics.find(({ due }) => due).title, typed: { skill: 'Block' } };
  const statuses = [];
  for (const [path, body] of [
    ['consult', roll],
    ['consult', roll],
    [`undo?revision=${revision}`, {}],
    [`undo?revision=${revision + 1}`, {}],
  ])
    statuses.push((await call(`${at}/${path}`, body)).code);
  expect(statuses).toEqual([200, 409, 409, 200]);
});
