import { Server } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serve } from '../../src/server/serve.ts';
import { scratch } from '../scratch.ts';
import { startRefn } from './running.ts';

test('a port in use is refused in one line, and the refn that has it goes on', async () => {
  const refn = await startRefn();
  await expect(startRefn({ port: refn.port })).rejects.toThrow(
    /exited with 1: refn: Port \d+ is in use\.[^\n]*--port\.\n$/,
  );
  expect((await refn.call('GET /api/games')).games).toEqual([]);
});

test('it listens on loopback only', async () => {
  const listen = vi.spyOn(Server.prototype, 'listen');
  const server = await serve({ port: 0, dataFolder: scratch() });
  onTestFinished(() => server.close());
  expect(listen.mock.contexts.map((each) => each.address().address)).toEqual(['127.0.0.1']);
  expect(server.lanUrls).toEqual([]);
});

test('--lan prints a link that pairs, and without it nothing is read', async () => {
  const refn = await startRefn({ args: ['--lan'] });
  await expect(refn.call('GET /api/games')).rejects.toThrow('401');
  expect((await refn.call(`GET /api/games${refn.startPage.search}`)).games).toEqual([]);
});

test('a camera source that could never work is refused at the start', async () => {
  await expect(serve({ port: 0, dataFolder: scratch(), cameraSource: 'file:///x' })).rejects.toThrow('--camera takes');
});
