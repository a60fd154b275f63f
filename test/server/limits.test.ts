import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { encodeChunk } from '../../src/server/camera/wire.ts';
import * as limits from '../../src/server/limits.ts';
import { saveUpload, UPLOAD_TYPE } from '../../src/server/upload.ts';
import { scratch } from '../scratch.ts';
import { connect } from './live/table.ts';
import { testApp } from './running.ts';

afterEach(() => vi.useRealTimers());

async function cameraSocket() {
  const app = await testApp();
  return connect(await app.listen({ port: 0, host: '127.0.0.1' }), '/api/camera');
}

const config = (width: number, height: number, codec = 'vp8') =>
  JSON.stringify({ kind: 'config', codec, width, height });

test('an upload over the limit is refused by its stated length, before any of it is kept', async () => {
  const [app, path] = [await testApp(), join(scratch(), 'upload')];
  app.post('/api/upload', (request) => saveUpload(request, path).then(() => 'kept'));
  const send = (headers = {}) =>
    app.inject({
      method: 'POST',
      url: '/api/upload',
      body: 'a video',
      headers: { 'content-type': UPLOAD_TYPE, ...headers },
    });
  const refused = await send({ 'content-length': `${limits.MAX_UPLOAD_BYTES + 1}` });
  expect([refused.statusCode, refused.json().error, existsSync(path)]).toEqual([
    413,
    expect.stringContaining('128 GB'),
    false,
  ]);
  await send();
  expect(readFileSync(path, 'utf8')).toBe('a video');
});

test('a request over the limit is refused with the limit', async () => {
  const app = await testApp();
  const response = await app.inject({
    method: 'POST',
    url: '/api/games',
    body: { table: 'x'.repeat(limits.MAX_BODY_BYTES) },
  });
  expect([response.statusCode, response.json().error]).toEqual([413, 'The request is over the limit of 1 MB.']);
});

test('requests are refused past the rate', async () => {
  const app = await testApp();
  await app.ready();
  vi.useFakeTimers({ toFake: ['Date'] });
  let last = await app.inject('/api/about');
  for (let sent = 1; sent < limits.MAX_REQUESTS_PER_WINDOW; sent++) last = await app.inject('/api/about');
  const over = await app.inject('/api/about');
  expect([last.statusCode, over.statusCode, over.json().error]).toEqual([
    200,
    429,
    expect.stringContaining('3000 requests'),
  ]);
});

test('a socket is closed past the rate, and told why', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const { socket, heard } = await cameraSocket();
  for (let sent = 0; sent <= limits.MAX_MESSAGES_PER_WINDOW; sent++) socket.send('{"kind":"trouble","cause":null}');
  await once(socket, 'close');
  expect(heard).toEqual([{ kind: 'refused', error: expect.stringContaining('6000 messages') }]);
});

test('a 4K frame is taken even uncompressed, and a message over the limit closes the socket', async () => {
  const { socket, heard } = await cameraSocket();
  socket.send(config(3840, 2160));
  socket.send(encodeChunk({ key: true, afterLoss: false, micros: 0, data: new Uint8Array(3840 * 2160 * 1.5) }));
  socket.ping();
  await once(socket, 'pong');
  socket.send(new Uint8Array(limits.MAX_MESSAGE_BYTES + 1));
  const [code] = await once(socket, 'close');
  expect([heard, code]).toEqual([[], 1009]);
});

test.each([
  ['a picture over the limit', config(20_000, 20_000), 'over the limit of 35 megapixels'],
  ['an unknown codec', config(1280, 720, 'av01'), 'not av01'],
  ['a frame before its config', Buffer.alloc(20), 'config message before it'],
  ['nonsense', '{"kind":', 'not one of this socket’s messages'],
])('the camera socket refuses %s', async (_, message, reason) => {
  const { socket, heard } = await cameraSocket();
  socket.send(message);
  await once(socket, 'close');
  expect(heard).toEqual([{ kind: 'refused', error: expect.stringContaining(reason) }]);
});
