import { expect, test } from 'vitest';
import { exposuresOf, handBack, holdFocus, setExposure } from '../../../src/web/capture/controls.ts';

const MODES = ['manual', 'continuous'];

/** `stored` is what the system makes of a time, in tenths of a millisecond. */
function webcam(exposureTime, stored) {
  const settings = { exposureMode: 'continuous', focusMode: 'continuous' };
  return {
    getCapabilities: () => ({ exposureMode: MODES, focusMode: MODES, exposureTime }),
    getSettings: () => settings,
    applyConstraints: async ({ advanced: [set] }) =>
      Object.assign(settings, set, set.exposureTime && { exposureTime: stored(set.exposureTime) }),
  };
}

const onWindows = () =>
  webcam({ min: 10_000 / 2048, max: 2500 }, (time) => 10_000 * 2 ** Math.trunc(Math.log2(time / 10_000)));
const onLinux = () => webcam({ min: 3, max: 2047 }, Math.trunc);

test('on Windows, 1/250 s is not doubled, and only powers of two are offered', async () => {
  expect(await setExposure(onWindows(), 4)).toBe(1000 / 256);
  expect(exposuresOf(onWindows()).map(({ ms }) => 1000 / ms)).toEqual([512, 256, 128]);
});

test('elsewhere, the times that cancel flicker are given', async () => {
  expect([await setExposure(onLinux(), 8.3), await setExposure(onLinux(), 10)]).toEqual([8.3, 10]);
});

test('a camera with no time so short gives its shortest, and one with no controls gives none', async () => {
  expect(await setExposure(webcam({ min: 156, max: 5000 }, Math.trunc), 4)).toBe(15.6);
  expect([await setExposure({}, 4), exposuresOf({})]).toEqual([null, []]);
});

test('the focus is held, and both are automatic again as soon as the camera is handed back', async () => {
  const camera = onLinux();
  await setExposure(camera, 4);
  await holdFocus(camera);
  expect(camera.getSettings()).toMatchObject({ exposureMode: 'manual', focusMode: 'manual' });
  handBack(camera);
  expect(camera.getSettings()).toMatchObject({ exposureMode: 'continuous', focusMode: 'continuous' });
});
