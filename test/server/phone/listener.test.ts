import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { encodeChunk } from '../../../src/server/camera/wire.ts';
import { loadCertificate } from '../../../src/server/phone/certificate.ts';
import { encodeBatch } from '../../../src/server/relay/wire.ts';
import { scratch } from '../../scratch.ts';
import { testApp } from '../running.ts';

async function listening() {
  const dataFolder = scratch();
  const app = await testApp({ dataFolder });
  const { port } = (await app.inject({ method: 'POST', url: '/api/phones' })).json().listening;
  const [ca, secret] = ['certificate.pem', 'pairing-secret'].map((name) =>
    readFileSync(join(dataFolder, name), 'utf8'),
  );
  const paired = { cookie: `refn-${port}=${secret}` };
  async function ask(path, { body, ...options } = {}) {
    const asking = request({ host: '127.0.0.1', servername: 'localhost', port, path, ca, agent: false, ...options });
    return (await once(asking.end(body), 'response'))[0];
  }
  return { app, port, ca, secret, paired, ask };
}

test('a phone is served nothing without the secret, and the laptop still needs none', async () => {
  const { app, ask, secret, port, ca } = await listening();
  for (const path of ['/', '/index.html', '/api/phones', '/api/games', '/api/camera/relay', '/?pair=wrong'])
    expect((await ask(path)).statusCode, path).toBe(401);
  await expect(once(new WebSocket(`wss://127.0.0.1:${port}/api/camera`, { ca }), 'open')).rejects.toThrow('401');
  const { statusCode, headers } = await ask(`/api/games?pair=${secret}`);
  expect([statusCode, headers['set-cookie'][0]]).toEqual([200, expect.stringContaining('Secure')]);
  expect((await app.inject('/api/games')).statusCode).toBe(200);
});

test('the Host and Origin checks hold for a paired phone', async () => {
  const { ask, paired, port } = await listening();
  const statusWith = async (headers) => (await ask('/api/games', { headers: { ...paired, ...headers } })).statusCode;
  expect(await statusWith({ origin: `https://127.0.0.1:${port}` })).toBe(200);
  expect(await statusWith({ origin: `http://127.0.0.1:${port}` })).toBe(403);
  expect(await statusWith({ host: 'other.example' })).toBe(403);
});

test('frames come by WebSocket or by plain requests, and closing the listener ends both', async () => {
  const { app, ask, paired: headers, port, ca } = await listening();
  const text = (message) => ({ isBinary: false, data: Buffer.from(JSON.stringify(message)) });
  const frame = (n) => encodeChunk({ key: true, afterLoss: n === 5, micros: n * 20_000, data: new Uint8Array(2500) });
  const ping = { kind: 'ping', delayMs: 40 };
  const socket = new WebSocket(`wss://127.0.0.1:${port}/api/camera`, { ca, headers });
  await once(socket, 'open');
  socket.send(JSON.stringify(ping));
  expect(JSON.parse((await once(socket, 'message'))[0]).trouble).toContain('No picture');

  const events = await ask('/api/camera/relay', { headers });
  const [postTo] = `${await once(events, 'data')}`.match(/\/api\S+/);
  const frames = Array.from({ length: 11 }, (_, n) => ({ isBinary: true, data: frame(n) }));
  const body = encodeBatch([text({ kind: 'config', codec: 'jpeg', width: 64, height: 64 }), ...frames, text(ping)]);
  const post = (path) => ask(path, { method: 'POST', body, headers: { ...headers, 'content-type': 'text/plain' } });
  const [pong] = await Promise.all([once(events, 'data'), post(postTo)]);
  expect(`${pong}`).toBe('event: text\ndata: {"kind":"pong","trouble":null}\n\n');
  const { camera } = (await app.inject('/api/phones')).json();
  expect(camera).toEqual({ fps: 50, megabits: 1, delayMs: 40, losses: 1, grade: 'fair' });
  expect((await post(`${postTo}0`)).statusCode).toBe(404);

  const ended = Promise.all([once(socket, 'close'), once(events, 'error')]);
  expect((await app.inject({ method: 'DELETE', url: '/api/phones' })).json().listening).toBeNull();
  await ended;
});

test('a certificate is kept, until it is damaged or lacks an address', async () => {
  const folder = scratch();
  const first = await loadCertificate(folder, ['127.0.0.1']);
  expect(await loadCertificate(folder, ['127.0.0.1'])).toBe(first);
  const wider = new X509Certificate(await loadCertificate(folder, ['127.0.0.1', '192.0.2.7']));
  expect(wider.checkIP('192.0.2.7')).toBe('192.0.2.7');
  expect(Date.parse(wider.validTo) - Date.parse(wider.validFrom)).toBeLessThan(825 * 24 * 3600 * 1000);
  writeFileSync(join(folder, 'certificate.pem'), first.slice(100));
  expect(await loadCertificate(folder, ['127.0.0.1'])).toContain('BEGIN PRIVATE KEY');
});
