import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GameStore } from '../../src/game/store.ts';
import { board, scores, situation } from '../game/table.ts';
import { scratch } from '../scratch.ts';
import { testApp } from './running.ts';

async function served() {
  const dataFolder = scratch();
  using game = new GameStore(dataFolder).create({ teams: { home: { name: '<b>=1+1</b>' }, away: { name: '../x' } } });
  game.enter([situation({ quarter: 4, clock: 1 }), board(2), scores()]);
  const app = await testApp({ dataFolder });
  const send = (method, url, payload) =>
    app.inject({ method, url, payload: Buffer.from(payload), headers: { 'content-type': 'application/octet-stream' } });
  return { app, send, dataFolder, id: game.id, base: `/api/games/${game.id}` };
}

test.each([
  ['txt', '.txt', '<b>=1+1</b> v ../x'],
  ['json', '.json', '"name": "<b>=1+1</b>"'],
  ['csv', '-plays.csv', ',<b>=1+1</b>,../x,'],
  ['html', '.html', '&#60;b&#62;=1+1&#60;/b&#62;'],
])('a game downloads as %s, with its teams’ names as text and a plain file name', async (format, ending, text) => {
  const { app, base, id } = await served();
  const { headers, body } = await app.inject(`${base}/export?format=${format}`);
  expect(id).toMatch(/^[\d-]{11}b-1-1-b-v-x$/);
  expect(headers['content-disposition']).toBe(`attachment; filename="${id}${ending}"`);
  expect(body).toContain(text);
});

test('a game file that one server sends another imports, and it counts in the standings', async () => {
  const [sender, receiver] = [await served(), await served()];
  const { rawPayload } = await sender.app.inject(`${sender.base}/export?format=refn&video=false`);
  expect((await receiver.send('POST', '/api/games/import', rawPayload)).json()).toEqual({ id: `${receiver.id}-2` });
  expect((await receiver.app.inject('/api/standings')).json().rows[0]).toEqual([
    '<b>=1+1</b>',
    2,
    0,
    0,
    '1.000',
    12,
    0,
  ]);
  expect((await receiver.app.inject('/api/standings.csv?season=post')).body).not.toContain('=1+1');

  const refused = await receiver.send('POST', '/api/games/import?name=holiday.jpg', 'not a game');
  expect([refused.statusCode, refused.json().error]).toEqual([422, expect.stringMatching('holiday.jpg is not a refn')]);
  expect(readdirSync(receiver.dataFolder)).toEqual(['games']);
});

test('renaming a team changes only its name, and the two cannot share one', async () => {
  const { app, send, base } = await served();
  await send('PUT', `${base}/roster/away`, 'No;Name\n7;Seven');
  const rename = async (name) =>
    (await app.inject({ method: 'PATCH', url: `${base}/teams/away`, payload: { name } })).json();
  expect(await rename('<B>=1+1</B>')).toEqual({
    error: 'Both teams would be called <b>=1+1</b>. Give them different names.',
  });
  expect(await rename(' ')).toEqual({ error: 'A team needs a name.' });
  await rename('Owls');
  expect((await app.inject(`${base}/record`)).json().teams.away).toMatchObject({
    name: 'Owls',
    roster: [{ number: '7' }],
  });
});

test('a log that a sync tool puts back while the server has it open is read again', async () => {
  const { app, base, dataFolder, id } = await served();
  const log = join(dataFolder, 'games', id, 'log.jsonl');
  const earlier = readFileSync(log);
  await app.inject({ method: 'POST', url: `${base}/undo`, payload: {} });
  rmSync(log);
  writeFileSync(log, earlier);
  expect((await app.inject(`${base}/review`)).json().state.score).toEqual({ home: 6, away: 0 });
});

test('a roster is imported whole or not at all', async () => {
  const { app, send, base } = await served();
  await send('PUT', `${base}/roster/away`, 'No;Name\n7;Seven');
  expect((await send('PUT', `${base}/roster/away?name=r.csv`, 'No,Name\n1,A\n1,B')).json().error).toMatch(
    'r.csv, line 3',
  );
  expect((await send('PUT', `${base}/roster/away`, 'x'.repeat(2 ** 20 + 1))).statusCode).toBe(413);
  expect((await app.inject(`${base}/record`)).json().teams.away.roster).toEqual([{ number: '7', name: 'Seven' }]);
  expect((await app.inject('/api/games/..%2Fgames/record')).statusCode).toBe(404);
});
