import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Watchdog } from '../../../src/video/camera/watchdog.ts';

test('a frame that came while this thread was busy is read before the camera is called silent', async () => {
  const { port1: camera, port2: server } = new MessageChannel();
  const onSilence = vi.fn();
  const watchdog = new Watchdog(5, onSilence);
  onTestFinished(() => camera.close());
  const silences = [];
  server.on('message', () => {
    silences.push(onSilence.mock.calls.length);
    watchdog.feed();
  });
  await pause();
  // Timers come straight after this phase of the event loop, and ahead of any message.
  setImmediate(() => {
    onSilence.mockClear();
    watchdog.feed();
    camera.postMessage('a frame');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  });
  await once(server, 'message');
  expect(silences).toEqual([0]);
  await vi.waitUntil(() => onSilence.mock.calls.length > 0, { timeout: 60_000 });
});
