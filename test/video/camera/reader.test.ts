import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { refn } from '../../cli/run-refn.ts';
import { makeVideo, scratchFolder } from '../media.ts';
import { until, watch } from './watch.ts';

const file = scratchFolder();
afterEach(() => vi.unstubAllEnvs());

/** Plugs a webcam into a stand-in for that system. */
function plugIn(platform, behaviour = {}) {
  const devices = [{ type: 'video', name: 'HD Webcam', description: 'id' }];
  const mode = (width, height, maxFrameRate) => ({ width, height, maxFrameRate, pixelFormat: -1 });
  const modes = [mode(1920, 1080, 30), mode(1280, 720, 59.94)];
  const video = makeVideo(file('shown.avi'), { encoder: 'rawvideo' });
  const behave = (how) => {
    writeFileSync(file('next.json'), JSON.stringify({ platform, devices, modes, video, ...how }));
    renameSync(file('next.json'), file('camera.json'));
  };
  behave(behaviour);
  vi.stubEnv('REFN_TEST_CAMERA', file('camera.json'));
  vi.stubEnv('NODE_OPTIONS', `--import=${new URL('stand-in.mjs', import.meta.url)}`);
  const openings = () => readFileSync(file('camera.json.log'), 'utf8').trim().split('\n').map(JSON.parse);
  return { behave, openings };
}

test('cameras are listed by name, with the best mode', () => {
  plugIn('win32');
  expect(refn('cameras').stdout).toBe('0  HD Webcam (1280x720 at 59.94 fps)\n');
});

test('a mode that is refused gives way to the next, and what was got is told', async () => {
  const { openings } = plugIn('win32', { refuses: '1280x720' });
  const camera = watch('webcam', { stalledMs: 100_000, lostMs: 100_000 });
  expect((await camera.reach('live')).got).toBe('HD Webcam: 96x64 at 30 fps, rawvideo');
  expect(openings()).toMatchObject([
    { device: 'dshow', url: 'video=HD Webcam', video_size: '1280x720' },
    { video_size: '1920x1080' },
  ]);
});

test.each([
  ['stuck', 'it sends no frames'],
  ['crashing', 'its driver crashed'],
])('a driver that is %s is given up, and the camera opened again', async (mood, cause) => {
  const { behave } = plugIn('darwin');
  const camera = watch('0', { stalledMs: 100_000, lostMs: 1000, retryMs: 200 });
  await camera.reach('live');
  behave({ mood });
  await until(() => camera.statuses.some((status) => status.chunksBefore > 0 && status.cause?.includes(cause)));
  behave({});
  const { chunksBefore } = await camera.reach('live');
  expect(camera.chunks[chunksBefore]).toMatchObject({ codec: 'h264', key: true, afterLoss: true });
});
