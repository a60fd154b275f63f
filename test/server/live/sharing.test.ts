import { expect, test } from 'vitest';
import { startRefn, testApp } from '../running.ts';
import { cameraGame, openCamera, openScreen, until } from './table.ts';

test('another game that is opened asks before it takes the camera, and a referee turned off stays off', async () => {
  const refn = await startRefn();
  const live = await cameraGame(refn);
  const { id } = await refn.call('POST /api/games', { table: 'Den' });
  const other = await openScreen(refn, id);
  await refn.call(`POST /api/games/${id}/resume`);
  await until(() => other.watch().elsewhere);
  expect([live.screen.watch().status, other.watch().status]).toEqual(['starting', 'off']);

  await refn.call(`POST /api/games/${live.id}/watch`, { on: false });
  await refn.call(`POST /api/games/${live.id}/resume`);
  const reloaded = await openScreen(refn, live.id);
  expect([reloaded.watch().status, reloaded.game().options.isRefereeOff]).toEqual(['off', true]);
});

test('frames that cannot be decoded are a trouble, and the Set key then says that no figures are seen', async () => {
  const refn = await startRefn();
  const { id, screen } = await cameraGame(refn);
  const data = new Uint8Array(200).fill(7);
  const second = Array.from({ length: 60 }, (_, at) => ({
    key: at === 0,
    afterLoss: false,
    micros: (at * 1e6) / 60,
    data,
  }));
  (await openCamera(refn)).play(second);
  await until(() => screen.warned().includes('cannot be decoded'));
  await expect(refn.call(`POST /api/games/${id}/tell`, { set: true })).rejects.toThrow('No figures are seen');
});

test('a browser that is not paired gets a page that says how to pair, and a program gets JSON', async () => {
  const app = await testApp({ pairingSecret: 'a'.repeat(22) });
  const page = await app.inject({ url: '/games/any', headers: { accept: 'text/html' } });
  expect([page.statusCode, page.headers['content-type']]).toEqual([401, 'text/html; charset=utf-8']);
  expect(page.body).toContain('scan the QR code');
  expect((await app.inject('/api/about')).json().error).toContain('not paired');
});
