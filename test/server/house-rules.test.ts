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
