import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { openCamera } from '../../../src/video/camera/camera.ts';
import { ChunkDecoder } from '../../../src/video/ffmpeg/chunk-decoder.ts';
import { encode, makeVideo, meanError, scratchFolder, testCard } from '../media.ts';
import { rtspCamera } from './rtsp-camera.ts';
import { until, watch } from './watch.ts';

const file = scratchFolder();
const jpeg = encode({ encoder: 'mjpeg', pixels: 'yuvj420p', fullRange: true, frames: 1 }).packets[0].data;

async function serve(respond) {
  const server = createServer((_, response) => respond(response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/video?token=secret`;
}

/** A phone's MJPEG app, which can be told to go quiet or away. */
async function phone() {
  const app = { mood: 'sending', connections: 0 };
  app.url = await serve((response) => {
    if (app.mood === 'away') return response.destroy();
    app.connections++;
    response.writeHead(200, { 'content-type': 'multipart/x-mixed-replace; boundary=frame' });
    const head = `--frame\r\nContent-Type: image/jpeg\r\nContent-Length: ${jpeg.length}\r\n\r\n`;
    const timer = setInterval(() => {
      if (app.mood === 'away') response.destroy();
      if (app.mood === 'sending') response.write(Buffer.concat([Buffer.from(head), jpeg, Buffer.from('\r\n')]));
    }, 10);
    response.on('close', () => clearInterval(timer));
  });
  return app;
}

test('an MJPEG stream that stalls, drops and returns is reported and followed', async () => {
  const app = await phone();
  const camera = watch(app.url, { stalledMs: 200, lostMs: 100_000, retryMs: 20 });
  await until(() => camera.chunks.length > 3);
  expect(meanError(new ChunkDecoder().decode(camera.chunks[0])[0], testCard(0))).toBeLessThan(5);
  expect(camera.chunks[0].afterLoss).toBe(false);

  for (const [mood, state, connections] of [
    ['quiet', 'stalled', 1],
    ['away', 'lost', 2],
  ]) {
    app.mood = mood;
    const { cause, chunksBefore } = await camera.reach(state);
    expect(cause).toContain('127.0.0.1');
    expect(cause).not.toContain('secret');
    app.mood = 'sending';
    await camera.reach('live');
    expect(camera.chunks[chunksBefore].afterLoss).toBe(true);
    expect(app.connections).toBe(connections);
  }
  const times = camera.chunks.map(({ time }) => time);
  expect(times).toEqual(times.toSorted((a, b) => a - b));

  app.mood = 'quiet';
  await camera.reach('stalled');
  await camera.close();
});

test('a stream that never answers is given up and tried again', async () => {
  let requests = 0;
  const camera = watch(await serve(() => requests++), { lostMs: 200, retryMs: 20 });
  expect((await camera.reach('lost')).cause).toContain('it sends no frames');
  await until(() => requests > 1);
});

test.each(['ts', 'flv'])('a .%s stream comes out as H.264 in the order shown, on its own clock', async (kind) => {
  const stream = readFileSync(makeVideo(file(`stream.${kind}`), { frames: 30 }));
  const camera = watch(await serve((response) => response.end(stream)), { retryMs: 100_000 });
  await camera.reach('lost');
  const decoder = new ChunkDecoder();
  const frames = camera.chunks.flatMap((chunk) => decoder.decode(chunk));
  expect(frames[20].time - frames[0].time).toBeCloseTo(20 / 30, kind === 'flv' ? 3 : 4);
  expect(meanError(frames[20], testCard(20))).toBeLessThan(5);
});

test('a missing device is reported, and a source that is neither device nor stream is refused', async () => {
  expect((await watch(file('no-such-device')).reach('lost')).cause).toContain('No picture from the camera');
  expect(() => openCamera('file:///game.mp4', {})).toThrow('--camera takes');
});

test.each([
  ['both', 'TCP'],
  ['UDP', 'UDP'],
])('an RTSP camera that speaks %s is read over %s, without its sound or its wall clock', async (speaks, used) => {
  const rtsp = await rtspCamera(speaks);
  const camera = watch(rtsp.url, { stalledMs: 100_000, lostMs: 100_000 });
  await until(() => camera.chunks.length >= 20);
  await camera.close();
  expect(rtsp.setUp).toEqual([`video ${used}`]);
  const times = camera.chunks.slice(2, 20).map(({ time }) => time);
  for (const [at, time] of times.entries()) expect(time - times[0]).toBeCloseTo(at / 30, 4);
});
