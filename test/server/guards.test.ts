import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadPairingSecret } from '../../src/server/guards/pairing.ts';
import { scratch } from '../scratch.ts';
import { testApp } from './running.ts';

const host = 'localhost:7336';

describe('Host and Origin', () => {
  test.each([
    ['a program on this machine', { host }, 200],
    ['its own page', { host, origin: `http://${host}`, 'sec-fetch-site': 'same-origin' }, 200],
    ['IPv6 loopback', { host: '[::1]:7336' }, 200],
    ['another site’s name for this machine', { host: 'other.example:7336' }, 403],
    ['a name that only starts like ours', { host: 'localhost.other.example' }, 403],
    ['another site’s page', { host, origin: 'http://other.example' }, 403],
    ['a page on another port', { host, origin: 'http://localhost:8000' }, 403],
    ['a sandboxed page', { host, origin: 'null' }, 403],
    ['a picture tag on another site', { host, 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'no-cors' }, 403],
    ['another site’s link to a route', { host, 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'navigate' }, 403],
  ])('%s', async (_, headers, status) => {
    const app = await testApp();
    expect((await app.inject({ url: '/api/about', headers })).statusCode).toBe(status);
  });

  test('a route is guarded however its address is spelled', async () => {
    const app = await testApp();
    const headers = { host, 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'navigate' };
    expect((await app.inject({ url: '/%61pi/games', headers: { host } })).json()).toMatchObject({ games: [] });
    expect((await app.inject({ url: '/%61pi/games', headers })).statusCode).toBe(403);
  });

  test('another site may link to a page, but not frame it', async () => {
    const app = await testApp();
    const headers = { host, 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'navigate' };
    const response = await app.inject({ url: '/', headers });
    expect(response.statusCode).toBe(200);
    expect(response.headers['content-security-policy']).toContain("frame-ancestors 'none'");
  });

  test('the same checks hold for a WebSocket', async () => {
    const app = await testApp();
    await app.ready();
    const open = (headers: object) =>
      app.injectWS('/api/camera', { headers, socket: { remoteAddress: '127.0.0.1' } } as never);
    await expect(open({ host, origin: 'http://other.example' })).rejects.toThrow('403');
    await expect(open({ host: 'other.example' })).rejects.toThrow('403');
    const socket = await open({ host, origin: `http://${host}` });
    socket.terminate();
    await once(socket, 'close');
  });
});

describe('pairing', () => {
  const pairingSecret = 'a-secret-for-this-test';

  test.each(['/', '/index.html', '/games/x', '/api/about', '/api/about?pair=wrong', '/api/about?pair=a&pair=b'])(
    'nothing is read from %s without the secret',
    async (url) => {
      const app = await testApp({ pairingSecret });
      const response = await app.inject(url);
      expect([response.statusCode, response.json().error]).toEqual([401, expect.stringContaining('not paired')]);
    },
  );

  test('nothing is changed, and no socket opens, without it', async () => {
    const app = await testApp({ pairingSecret });
    expect((await app.inject({ method: 'POST', url: '/api/games', body: {} })).statusCode).toBe(401);
    await expect(
      app.injectWS('/api/camera', { headers: { host }, socket: { remoteAddress: '127.0.0.1' } } as never),
    ).rejects.toThrow('401');
  });

  test('the link leaves a cookie that pairs the screen', async () => {
    const app = await testApp({ pairingSecret });
    const [cookie] = (await app.inject(`/?pair=${pairingSecret}`)).cookies;
    expect(cookie).toMatchObject({ httpOnly: true, sameSite: 'Lax' });
    const response = await app.inject({ url: '/api/about', cookies: { [cookie!.name]: cookie!.value } });
    expect(response.statusCode).toBe(200);
  });

  test('the secret lasts through a restart, is private, and differs between installations', async () => {
    const folder = scratch();
    const secret = await loadPairingSecret(folder);
    expect(await loadPairingSecret(folder)).toBe(secret);
    expect(await loadPairingSecret(scratch())).not.toBe(secret);
    if (process.platform !== 'win32') expect(statSync(join(folder, 'pairing-secret')).mode & 0o077).toBe(0);
  });
});
